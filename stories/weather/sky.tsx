import { useEffect, useMemo, type ReactNode } from 'react'
import {
  Color,
  DataTexture,
  DataUtils,
  EquirectangularReflectionMapping,
  HalfFloatType,
  LinearFilter,
  RGBAFormat,
  Vector3,
} from 'three'

interface SkyProps {
  sun: readonly [number, number, number]
  zenith?: string
  horizon?: string
  below?: string
}

const width = 512
const height = 256

function paint({ sun, zenith = '#1f62c4', horizon = '#b4d2f0', below = '#2a5d96' }: SkyProps): DataTexture {
  const texels = new Uint16Array(4 * width * height)
  const [up, level, down, color] = [zenith, horizon, below, 'black'].map((style) => new Color(style))
  const toSun = new Vector3(...sun).normalize()
  const ray = new Vector3()
  for (let i = 0; i < width * height; i++) {
    const longitude = 2 * Math.PI * (((i % width) + 0.5) / width - 0.5)
    const latitude = Math.PI * ((Math.floor(i / width) + 0.5) / height - 0.5)
    ray.setFromSphericalCoords(1, Math.PI / 2 - latitude, Math.PI / 2 - longitude)
    const fromSun = ray.angleTo(toSun)
    color.lerpColors(ray.y > 0 ? up : down, level, Math.exp(-5 * Math.abs(ray.y)))
    color.addScalar(8 * Math.exp(-((fromSun / 0.025) ** 2)) + 0.5 * Math.exp(-7 * fromSun))
    texels.set([color.r, color.g, color.b, 1].map(DataUtils.toHalfFloat), 4 * i)
  }
  const texture = new DataTexture(texels, width, height, RGBAFormat, HalfFloatType)
  texture.mapping = EquirectangularReflectionMapping
  texture.minFilter = texture.magFilter = LinearFilter
  texture.needsUpdate = true
  return texture
}

/** The scene's background, so it turns with the view but never moves. */
export function Sky({ sun: [x, y, z], zenith, horizon, below }: SkyProps): ReactNode {
  const texture = useMemo(
    () => paint({ sun: [x, y, z], zenith, horizon, below }),
    [x, y, z, zenith, horizon, below],
  )
  useEffect(() => () => texture.dispose(), [texture])
  return <primitive attach="background" object={texture} />
}
