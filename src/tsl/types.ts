import type { Node } from 'three/webgpu'

export type Bool = Node<'bool'>
export type Float = Node<'float'>
export type Int = Node<'int'>
export type Uint = Node<'uint'>
export type Vec2 = Node<'vec2'>
export type Vec3 = Node<'vec3'>
export type Vec4 = Node<'vec4'>
export type Uvec4 = Node<'uvec4'>
export type Mat3 = Node<'mat3'>
export type Mat4 = Node<'mat4'>

/** Stands for Infinity, which a shader compiler may assume never occurs. Its square still fits a 32-bit float. */
export const ENDLESS = 1e18
