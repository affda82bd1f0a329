import {
  BoxGeometry,
  CanvasTexture,
  CylinderGeometry,
  Group,
  LatheGeometry,
  Mesh,
  MeshBasicMaterial,
  SplineCurve,
  SRGBColorSpace,
  Vector2,
  type BufferGeometry,
  type MeshBasicMaterialParameters,
} from 'three'

const GORES = ['#ff4d6d', '#ff9f1c', '#ffe14d', '#2ee6a6', '#38b6ff', '#a07bff']

function cloth(): CanvasTexture<OffscreenCanvas> {
  const pen = new OffscreenCanvas(288, 96).getContext('2d')!
  for (let gore = 0; gore < 18; gore++) {
    pen.fillStyle = GORES[gore % GORES.length]
    pen.fillRect(16 * gore, 0, 16, 96)
  }
  Object.assign(pen, { strokeStyle: 'white', lineWidth: 4 })
  for (let x = 0; x <= 288; x += 8) pen.lineTo(x, x % 16 ? 50 : 57)
  pen.stroke()
  return Object.assign(new CanvasTexture(pen.canvas), { colorSpace: SRGBColorSpace })
}

function part(geometry: BufferGeometry, y: number, material: MeshBasicMaterialParameters): Mesh {
  return new Mesh(geometry, new MeshBasicMaterial(material)).translateY(y)
}

/** A hot-air balloon, about 3.6 units high and centred: a textured envelope, ropes and a basket. */
export function createBalloon(): Group {
  const profile = [0.26, -0.95, 0.7, -0.35, 1.15, 0.35, 1.22, 0.95, 0.8, 1.6, 0, 1.82]
  const outline = new SplineCurve([0, 2, 4, 6, 8, 10].map((at) => new Vector2().fromArray(profile, at)))
  const ropes = [0.5, 1.5, 2.5, 3.5].map((quarter) =>
    part(new CylinderGeometry(0.018, 0.018, 0.52), -1.2, { color: '#f4ead5' })
      .rotateY((quarter * Math.PI) / 2)
      .translateX(0.26),
  )
  return new Group().add(
    part(new LatheGeometry(outline.getSpacedPoints(40), 48), 0, { map: cloth() }),
    part(new BoxGeometry(0.42, 0.32, 0.42), -1.62, { color: '#b9793f' }),
    part(new BoxGeometry(0.48, 0.06, 0.48), -1.46, { color: '#ffd9a0' }),
    ...ropes,
  )
}
