// What a game imports. hosts.js bundles it for a page, since Jest cannot load this mix of formats.
import { extend } from '@react-three/fiber';
import { Object3D } from 'three';

extend({ Object3D });

export { createRoot } from '@react-three/fiber';
export { BallCollider, Physics, RigidBody, useRapier } from '@react-three/rapier';
export { act, createElement, useEffect, useRef } from 'react';
