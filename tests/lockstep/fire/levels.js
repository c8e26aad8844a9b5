const FROM = [0, 2, 0];

function shapesOf({ restitution, friction, ...scene }) {
  const material = { restitution, friction };
  const cells = Uint8Array.from(scene.cells);
  return [
    { type: 'box', center: scene.center, size: [2, 1, 3], rotation: scene.rotation, ...material },
    { type: 'sphere', center: scene.ball, radius: 0.5, velocity: scene.drift },
    { type: 'polyline', points: scene.points, ...material },
    { type: 'grid', cells, size: [24, 2], cellSize: 1, origin: [-6, -2], ...material },
    { type: 'mesh', positions: Float64Array.from(scene.positions.flat()) },
  ];
}

export function fireLevel({ colliding, continuous, fly, launcher, level, stepped }, scene, out) {
  const { dt, quadraticDrag, radius, velocity, target } = scene;
  const made = level(shapesOf(scene));
  const free = dt ? stepped({ dt, quadraticDrag }) : continuous({ quadraticDrag });
  const physics = colliding(free, { level: made, radius, maxFlights: 150 });
  const flight = fly(physics, { origin: FROM, velocity }, { maxTime: 4 });
  out.numbers(flight.time, flight.contacts.length, made.cast(FROM, target, radius)?.fraction ?? -1);
  out.vectors(flight.position);
  out.shots(
    launcher({ physics: free, speed: 14 }).aim(FROM, target, { blocked: made, clearance: radius }),
    launcher({ physics, speed: 14, maxTime: 2 }).aim(FROM, target, {
      extent: [0, 0.5, 0],
      radius: 0.25,
      blast: 2,
    }),
  );
}
