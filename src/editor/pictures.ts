import { refuse, show } from '../values/error.js'

const MAX_IMAGE_BYTES = 20_000_000

export const toDataUrl = (file: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(reader.result as string)
    reader.onerror = () => reject(reader.error)
    reader.readAsDataURL(file)
  })

/** Loads it as three would. */
export function loadPicture(src: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = Object.assign(new Image(), { crossOrigin: 'anonymous', onerror: reject, src })
    image.onload = () => resolve(image)
  })
}

export async function checkPicture(url: string, path: string): Promise<void> {
  await loadPicture(url).catch(() => refuse(path, url, 'could not be loaded'))
}

/** An image as a data URL, which can be copied, saved and restored like any other value. */
export async function readPicture(file: File): Promise<string> {
  if (file.size > MAX_IMAGE_BYTES)
    throw new Error(
      `${show(file.name)} is over 20 MB; shrink it, or serve it and give its URL as the texture`,
    )
  const url = await toDataUrl(file)
  await loadPicture(url).catch(() => {
    throw new Error(`${show(file.name)} is not an image that this browser reads`)
  })
  return url
}

/** The same picture in at most three quarters of the bytes: as WebP, and with smaller sides if that is not enough. */
export async function shrinkPicture(url: string): Promise<string> {
  const image = await loadPicture(url)
  for (let scale = 1; ; scale /= 2) {
    const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale))
    const canvas = Object.assign(document.createElement('canvas'), { width, height })
    canvas.getContext('2d')!.drawImage(image, 0, 0, width, height)
    const smaller = canvas.toDataURL('image/webp', 0.92)
    if (smaller.length <= 0.75 * url.length || width * height === 1) return smaller
  }
}
