// The judge of levels: brute force over triangles and balls, from the definitions in docs/levels.md.
import { add, addScaled, cross, dot, length, scale, sub, toList, unit } from './vectors.js';

const { abs, cos, max, min, sin, sqrt } = Math;
/** Half the depth of a 2D shape. */
const DEEP = 1e3;
const SIGNS = [-1, 1];
/** So many triangles in a row share one quick test. */
const GROUP = 60;

const quad = (a, b, c, d) => [
  [a, b, c],
  [a, c, d],
];

function turned(v, rotation = 0) {
  const [x, y, z, w] =
    typeof rotation === 'number' ? [0, 0, sin(rotation / 2), cos(rotation / 2)] : rotation;
  const twice = scale(cross([x, y, z], v), 2 / (x * x + y * y + z * z + w * w));
  return add(addScaled(v, twice, w), cross([x, y, z], twice));
}

function boxFaces(center, half, rotation) {
  return [0, 1, 2].flatMap((axis) =>
    SIGNS.flatMap((side) => {
      const corner = (u, v) => {
        const signs = [side, u, v];
        const local = half.map((size, i) => size * signs[(i - axis + 3) % 3]);
        return add(center, turned(local, rotation));
      };
      return quad(corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1));
    }),
  );
}

const wall = ([ax, ay], [bx, by]) =>
  quad([ax, ay, -DEEP], [bx, by, -DEEP], [bx, by, DEEP], [ax, ay, DEEP]);

/** With the projectile's `extent` added, so that its centre is a point. */
const TRIANGLES = {
  box: ({ center, size, rotation }, extent) =>
    boxFaces(
      toList(center),
      add([size[0] / 2, size[1] / 2, (size[2] ?? 2 * DEEP) / 2], extent),
      rotation,
    ),
  sphere: () => [],
  polyline({ points, loop }, [wide, high]) {
    const corners = SIGNS.flatMap((x) => SIGNS.map((y) => [x * wide, y * high, 0]));
    const ends = points.map(toList);
    return [
      ...ends
        .slice(0, loop ? ends.length : -1)
        .flatMap((a, i) =>
          (wide || high ? corners : [[0, 0, 0]]).flatMap((corner) =>
            wall(add(a, corner), add(ends[(i + 1) % ends.length], corner)),
          ),
        ),
      ...(wide || high ? ends.flatMap(([x, y]) => boxFaces([x, y, 0], [wide, high, DEEP])) : []),
    ];
  },
  grid: ({ cells, size: [nx, ny, nz], cellSize, origin = [0, 0] }, extent) =>
    [...cells].flatMap((cell, i) => {
      if (!(cell > 0)) return [];
      const place = [i % nx, Math.floor(i / nx) % ny, Math.floor(i / (nx * ny))];
      const center = addScaled(toList(origin), add(place, [0.5, 0.5, 0.5]), cellSize);
      return boxFaces(center, add([cellSize / 2, cellSize / 2, nz ? cellSize / 2 : DEEP], extent));
    }),
  mesh({ positions, indices, matrix: m = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1] }) {
    const corner = (i) => {
      const [x, y, z] = positions.subarray(3 * (indices?.[i] ?? i));
      return [0, 1, 2].map((row) => m[row] * x + m[4 + row] * y + m[8 + row] * z + m[12 + row]);
    };
    const count = (indices?.length ?? positions.length / 3) / 3;
    return Array.from({ length: count }, (_, i) => [0, 1, 2].map((k) => corner(3 * i + k)));
  },
};

const edgesOf = ([a, b, c]) => [
  [a, b],
  [b, c],
  [c, a],
];

function isOver(corners, normal, point) {
  return edgesOf(corners).every(([a, b]) => dot(cross(sub(b, a), sub(point, a)), normal) >= -1e-12);
}

function nearestOnEdge(a, b, point) {
  const way = sub(b, a);
  return addScaled(a, way, max(0, min(1, dot(sub(point, a), way) / dot(way, way) || 0)));
}

/** The share of `way` at which a point from `offset` comes within `radius` of the origin. */
function shareToBall(offset, way, radius) {
  const along = -dot(offset, way) / dot(way, way);
  const aside = addScaled(offset, way, along);
  return along > 0 ? max(0, along - sqrt((radius ** 2 - dot(aside, aside)) / dot(way, way))) : NaN;
}

function* meetings({ corners, normal, center, size }, start, way, radius) {
  if (center) {
    const share = shareToBall(sub(start, center), way, size + radius);
    yield [share, sub(addScaled(start, way, share), center)];
    return;
  }
  const height = dot(sub(start, corners[0]), normal);
  // A start on the face is on the side that it leaves by.
  const side = scale(normal, Math.sign(abs(height) > 1e-10 ? height : dot(way, normal)));
  const share = max(0, (abs(height) - radius) / -dot(way, side));
  if (dot(way, side) < 0 && isOver(corners, normal, addScaled(start, way, share)))
    yield [share, side];
  if (radius === 0) return;
  for (const [a, b] of edgesOf(corners)) {
    const axis = unit(sub(b, a));
    const square = (v) => addScaled(v, axis, -dot(v, axis));
    const offset = sub(start, a);
    for (const found of [
      shareToBall(square(offset), square(way), radius),
      shareToBall(offset, way, radius),
    ]) {
      const point = addScaled(start, way, found);
      const away = sub(point, nearestOnEdge(a, b, point));
      if (length(away) < radius * (1 + 1e-9) && dot(away, way) < 0) yield [found, away];
    }
  }
}

function withBounds(item, points) {
  const [low, high] = [min, max].map((end) =>
    [0, 1, 2].map((i) => end(...points.map((p) => p[i]))),
  );
  return { item, low, high };
}

function solidsOf(shape, surface, extent) {
  const own = {
    surface,
    restitution: shape.velocity ? undefined : shape.restitution,
    friction: shape.friction,
  };
  if (shape.type === 'sphere') {
    const [center, size] = [toList(shape.center), shape.radius];
    return [
      withBounds(
        { ...own, center, size },
        SIGNS.map((sign) => center.map((x) => x + sign * size)),
      ),
    ];
  }
  return TRIANGLES[shape.type](shape, extent).map((corners) => {
    const [a, b, c] = corners;
    return withBounds({ ...own, corners, normal: unit(cross(sub(b, a), sub(c, a))) }, corners);
  });
}

function isNear({ low, high }, a, b, reach) {
  for (let i = 0; i < 3; i++)
    if (min(a[i], b[i]) - reach > high[i] || max(a[i], b[i]) + reach < low[i]) return false;
  return true;
}

export class Geometry {
  constructor(shapes, extent = [0, 0]) {
    this.shapes = shapes.map((shape, surface) => {
      const solids = solidsOf(shape, surface, toList(extent));
      const groups = Array.from({ length: Math.ceil(solids.length / GROUP) }, (_, i) => {
        const group = solids.slice(GROUP * i, GROUP * (i + 1));
        return withBounds(
          group,
          group.flatMap(({ low, high }) => [low, high]),
        );
      });
      return { groups, velocity: toList(shape.velocity ?? [0, 0]) };
    });
  }

  /** Each solid whose bounds come within `reach` of the way, with the way as it sees it. */
  near(from, to, reach, t0, t1) {
    const found = [];
    for (const { groups, velocity } of this.shapes) {
      const [a, b] = [addScaled(from, velocity, -t0), addScaled(to, velocity, -t1)];
      for (const group of groups) {
        if (!isNear(group, a, b, reach)) continue;
        for (const solid of group.item)
          if (isNear(solid, a, b, reach)) found.push([solid.item, a, b]);
      }
    }
    return found;
  }

  /** As a `cast` answers. `t0` and `t1` are the times of the ends. */
  cast(a, b, radius = 0, t0 = 0, t1 = t0) {
    let first = null;
    for (const [solid, start, end] of this.near(toList(a), toList(b), radius + 1e-9, t0, t1)) {
      for (const [fraction, normal] of meetings(solid, start, sub(end, start), radius)) {
        const { surface, restitution, friction } = solid;
        if (fraction <= 1 && !(first?.fraction <= fraction))
          first = { fraction, normal: unit(normal), surface, restitution, friction };
      }
    }
    return first;
  }

  /** To the nearest surface, or `most`. */
  distance(at, most, time = 0) {
    let least = most;
    for (const [{ corners, normal, center, size }, point] of this.near(
      toList(at),
      toList(at),
      most,
      time,
      time,
    )) {
      if (center) least = min(least, length(sub(point, center)) - size);
      else if (length(normal) > 0.5 && isOver(corners, normal, point))
        least = min(least, abs(dot(sub(point, corners[0]), normal)));
      else
        for (const [a, b] of edgesOf(corners))
          least = min(least, length(sub(point, nearestOnEdge(a, b, point))));
    }
    return least;
  }
}
