// Checks shapes, and writes the record of each.
import {
  checkBoolean,
  checkChoice,
  checkFloatArray,
  checkInteger,
  checkNumber,
  checkNumbers,
  checkObject,
  checkOptions,
  checkPositive,
  type Fields,
  isObject,
  type NumberArray,
  wrongType,
  wrongValue,
} from '../../checks.js';
import {
  InShape,
  MOST_CELLS,
  MOST_MOVING_SHAPES,
  MOST_POINTS,
  MOST_SHAPES,
  MOST_TRIANGLES_AND_SEGMENTS,
  SHAPE_SIZE,
} from '../../generated/layout.js';
import { checkSizes, hasZ, isPart, storeVec, writeVec } from '../../vectors.js';
import { checkMaterial, NO_RESTITUTION } from '../surfaces/material.js';

/** In the solver's order. */
const FORMS = {
  box: ['center', 'size', 'rotation', 'velocity'],
  sphere: ['center', 'radius', 'velocity'],
  polyline: ['points', 'loop', 'oneWay'],
  grid: ['cells', 'size', 'cellSize', 'origin'],
  mesh: ['positions', 'indices', 'matrix'],
};
const TYPES = /* @__PURE__ */ Object.keys(FORMS) as (keyof typeof FORMS)[];
const LIMITS = {
  'moving shapes': MOST_MOVING_SHAPES,
  points: MOST_POINTS,
  'triangles and segments': MOST_TRIANGLES_AND_SEGMENTS,
  cells: MOST_CELLS,
};

/** An array that goes with a record, which has its address at `at`. */
export interface Attachment {
  readonly at: number;
  readonly values: NumberArray;
  readonly as: Float64ArrayConstructor | Uint32ArrayConstructor | Uint8ClampedArrayConstructor;
}

export interface CheckedShapes {
  readonly records: Float64Array;
  readonly attachments: Attachment[];
  readonly counts: typeof LIMITS;
  /** The index of the first that a projectile with an extent cannot meet, or -1. */
  readonly firstRound: number;
}

export function checkShapes(shapes: unknown): CheckedShapes {
  if (!Array.isArray(shapes)) throw wrongType('shapes', 'an array', shapes);
  const length = checkInteger(shapes.length, 'shapes.length', 0, MOST_SHAPES);
  const records = new Float64Array(length * SHAPE_SIZE);
  const attachments: Attachment[] = [];
  const counts = { 'moving shapes': 0, points: 0, 'triangles and segments': 0, cells: 0 };
  const writers = { box, sphere, polyline, grid, mesh };
  let firstRound = -1;
  // Of the shape in hand.
  let at = 0;
  let field = '';
  for (let i = 0; i < length; i++) {
    at = i * SHAPE_SIZE;
    field = `shapes[${i}]`;
    const shape = checkObject(shapes[i], field);
    const type = checkChoice(shape.type, `${field}.type`, TYPES);
    checkOptions(shape, field, ['type', ...FORMS[type], 'restitution', 'friction']);
    const { restitution = NO_RESTITUTION, friction } = checkMaterial(shape, field);
    records.set([TYPES.indexOf(type), restitution, friction], at + InShape.form);
    if (writers[type](shape) && firstRound < 0) firstRound = i;
  }
  return { records, attachments, counts, firstRound };

  function tally(what: keyof typeof LIMITS, more: number): void {
    counts[what] += more;
    if (counts[what] > LIMITS[what])
      throw wrongValue(`the ${what} up to ${field}`, `at most ${LIMITS[what]}`, counts[what]);
  }

  function vector(offset: number, value: unknown, name: string): void {
    writeVec(records, at + offset, value, `${field}.${name}`);
  }

  /** Its length goes after its address. */
  function attach(offset: number, values: NumberArray, as: Attachment['as']): void {
    attachments.push({ at: at + offset, values, as });
    records[at + offset + 1] = values.length;
  }

  function body({ center, velocity }: Fields): void {
    vector(InShape.center, center, 'center');
    if (velocity === undefined) return;
    vector(InShape.vector, velocity, 'velocity');
    records[at + InShape.hasVector] = 1;
    tally('moving shapes', 1);
  }

  // Each form returns whether it is round or rotated.

  function box(shape: Fields): boolean {
    const { size, rotation = 0 } = shape;
    body(shape);
    const sides = checkSizes(size, `${field}.size`);
    const isFlat = !hasZ(size);
    storeVec(records, at + InShape.size, isFlat ? { ...sides, z: Infinity } : sides);
    const name = `${field}.rotation`;
    if (!isObject(rotation)) {
      records[at + InShape.angle] = checkNumber(rotation, name);
      return rotation !== 0;
    }
    const { length } = rotation;
    const parts =
      length === undefined
        ? [rotation.x, rotation.y, rotation.z, rotation.w]
        : [0, 1, 2, 3].map((i) => rotation[i]);
    if ((length ?? 4) !== 4 || !parts.every(isPart) || !parts.some(Boolean))
      throw wrongType(name, 'an angle, or a quaternion {x, y, z, w}', rotation);
    const [x, y, z] = parts;
    if (isFlat && (x || y)) throw wrongValue(name, 'about z, for a size with no z', rotation);
    records.set(parts, at + InShape.axis);
    return Boolean(x || y || z);
  }

  function sphere(shape: Fields): boolean {
    body(shape);
    records[at + InShape.radius] = checkPositive(shape.radius, `${field}.radius`);
    return true;
  }

  function polyline({ points, loop = false, oneWay }: Fields): boolean {
    if (!Array.isArray(points)) throw wrongType(`${field}.points`, 'an array', points);
    const count = checkInteger(points.length, `${field}.points.length`, 2, Infinity);
    const loops = Number(checkBoolean(loop, `${field}.loop`));
    tally('triangles and segments', count - 1 + loops);
    tally('points', count);
    const values = new Float64Array(3 * count);
    for (let i = 0; i < count; i++) writeVec(values, 3 * i, points[i], `${field}.points[${i}]`);
    attach(InShape.values, values, Float64Array);
    records[at + InShape.loop] = loops;
    if (oneWay === undefined) return false;
    vector(InShape.vector, oneWay, 'oneWay');
    if (!(records[at + InShape.vector] || records[at + InShape.vector + 1]))
      throw wrongValue(`${field}.oneWay`, 'a direction in x and y', oneWay);
    records[at + InShape.hasVector] = 1;
    return false;
  }

  function grid({ cells, size, cellSize, origin = [0, 0] }: Fields): boolean {
    if (!Array.isArray(size) || size.length < 2 || size.length > 3)
      throw wrongType(`${field}.size`, '[nx, ny] or [nx, ny, nz]', size);
    const sides = Array.from(size[2] === undefined ? size.slice(0, 2) : size, (side, i) =>
      checkInteger(side, `${field}.size[${i}]`, 1, MOST_CELLS),
    );
    // The solver keeps whole bricks of 64 cells.
    const brick = sides.length === 2 ? 8 : 4;
    tally(
      'cells',
      sides.reduce((all, side) => all * Math.ceil(side / brick) * brick, 1),
    );
    const values = checkNumbers(cells, `${field}.cells`);
    const count = sides.reduce((all, side) => all * side);
    if (values.length !== count)
      throw wrongValue(`${field}.cells.length`, `${count}`, values.length);
    attach(InShape.values, values, Uint8ClampedArray);
    records.set(sides, at + InShape.size);
    records[at + InShape.radius] = checkPositive(cellSize, `${field}.cellSize`);
    vector(InShape.center, origin, 'origin');
    return false;
  }

  function mesh({ positions, indices, matrix }: Fields): boolean {
    const values = checkFloatArray(positions, `${field}.positions`);
    const corners = indices === undefined ? indices : checkNumbers(indices, `${field}.indices`);
    const points = countIn(values, 3, `${field}.positions`);
    tally(
      'triangles and segments',
      corners ? countIn(corners, 3, `${field}.indices`) : countIn(values, 9, `${field}.positions`),
    );
    tally('points', points);
    for (let i = 0; i < values.length; i++)
      if (!isPart(values[i])) checkNumber(values[i], `${field}.positions[${i}]`);
    attach(InShape.values, values, Float64Array);
    if (corners) {
      for (let i = 0; i < corners.length; i++) {
        const index = corners[i];
        if (!(index < points && index >>> 0 === index))
          checkInteger(index, `${field}.indices[${i}]`, 0, points - 1);
      }
      attach(InShape.indices, corners, Uint32Array);
    }
    if (matrix !== undefined)
      attach(InShape.matrix, checkMatrix(matrix, `${field}.matrix`), Float64Array);
    return true;
  }
}

function countIn({ length }: NumberArray, each: number, field: string): number {
  if (length % each === 0) return length / each;
  throw wrongValue(`${field}.length`, `a multiple of ${each}`, length);
}

function checkMatrix(value: unknown, field: string): Float64Array {
  if (!isObject(value) || value.length !== 16)
    throw wrongType(field, '16 numbers, by column', value);
  return Float64Array.from({ length: 16 }, (_, i) => {
    const part = checkNumber(value[i], `${field}[${i}]`);
    const wanted = Number(i === 15);
    // An engine's product or inverse can leave its rounding there.
    if (i % 4 < 3 || Math.abs(part - wanted) < 1e-6) return part;
    throw wrongValue(`${field}[${i}]`, `${wanted} in a matrix by column`, part);
  });
}
