#!/usr/bin/env node
/// <reference types="node" />
import { runCommand } from './command.js'

// three's model loaders warn of cameras, materials and axes, none of which is read.
console.warn = () => undefined

process.exitCode = await runCommand(process.argv.slice(2), console)
