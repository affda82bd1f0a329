import type { Feature } from '../define.js'
import { BackgroundLoader } from './loader.js'

/** Paints sprites and links shaders between frames, wherever the picture can wait for them. */
export const backgroundLoading: Feature = {
  name: 'backgroundLoading',
  createLoader: (field, viewer, host) => new BackgroundLoader(field, viewer, host),
}
