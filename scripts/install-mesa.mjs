import { provide } from './debian.mjs'
import { hasMesa, mesaPackages } from './mesa.mjs'

if (hasMesa) provide(mesaPackages, 'The pass of the tests on Mesa')
else console.warn('The pass of the tests on Mesa is left out, since it needs Linux.')
