// Bad input for legs, mounts, releases and controls names its field, or both parts of a conflict.
import { custom, fly, flyMany, launcher, stepped } from 'leadshot';

const step = ({ position }) => {
  position.x += 1;
};
const spinning = custom({ dt: 1, step, controls: { spin: [0, 1] } });
const mount = { forward: [1, 0], up: [0, 1] };
const rows = { from: new Float64Array(6), position: Float64Array.of(9, 0, 0, 8, 0, 0) };
const gun = (more) => launcher({ speed: 30, ...more });
const aim = (more, options) => gun(more).aim([0, 0], [9, 0], options);
const drop = (more, options) =>
  launcher({ velocity: [0, 0], ...more }).aim([0, 9], [0, 0], options);
const kick = () => gun({ physics: spinning, maxTime: 9 });
const launch = { origin: [0, 0], velocity: [1, 0] };

test.each([
  [RangeError, /^maxGroundSpeed/, () => gun({ maxGroundSpeed: 0 })],
  [RangeError, /^maxUpSpeed/, () => gun({ maxUpSpeed: -1 })],
  [TypeError, /^maxUpSpeed/, () => gun({ maxUpSpeed: '1' })],
  [
    RangeError,
    /groundSpeed.*maxGroundSpeed/,
    () => launcher({ groundSpeed: 9, maxGroundSpeed: 8 }),
  ],
  [TypeError, /^yawRange/, () => gun({ yawRange: 1 })],
  [RangeError, /yawRange\[0\].*yawRange\[1\]/, () => gun({ yawRange: [1, 0] })],
  [RangeError, /yawRange\[0\].*radians/, () => gun({ yawRange: [-135, 135] })],
  [RangeError, /yawRange.*whole turn/, () => gun({ yawRange: [-4, 4] })],
  [TypeError, /^turnRate\.pitch/, () => gun({ turnRate: { yaw: 1 } })],
  [RangeError, /^turnRate\.yaw/, () => gun({ turnRate: { yaw: 0, pitch: 1 } })],
  [TypeError, /^turnRate.*roll/, () => gun({ turnRate: { yaw: 1, pitch: 1, roll: 1 } })],
  [TypeError, /options\.mount.*yawRange/, () => aim({ yawRange: [0, 1] })],
  [
    TypeError,
    /options\.mount.*turnRate/,
    () => aim({ turnRate: { yaw: 1, pitch: 1 } }, { facing: [1, 0] }),
  ],
  [TypeError, /options\.mount.*yawRange/, () => gun({ yawRange: [0, 1] }).aimAll([0, 0], [9, 0])],
  [TypeError, /options\.mount.*yawRange/, () => gun({ yawRange: [0, 1] }).search([0, 0], [9, 0])],
  [TypeError, /batch\.mount.*yawRange/, () => gun({ yawRange: [0, 1] }).aimMany(rows)],
  [TypeError, /crowd\.mount.*yawRange/, () => gun({ yawRange: [0, 1] }).pick(rows)],
  [TypeError, /^options\.mount\.up/, () => aim({}, { mount: { forward: [1, 0] } })],
  [RangeError, /options\.mount\.forward/, () => aim({}, { mount: { ...mount, forward: [0, 0] } })],
  [
    RangeError,
    /mount\.forward.*mount\.up/,
    () => aim({}, { mount: { ...mount, forward: [0, -2] } }),
  ],
  [RangeError, /^options\.mount\.turn/, () => aim({}, { mount: { ...mount, turn: NaN } })],
  [
    RangeError,
    /^batch\.mount\.forward\.length/,
    () => gun().aimMany({ ...rows, mount: { ...mount, forward: new Float64Array(5) } }),
  ],
  [TypeError, /speed and velocity/, () => gun({ velocity: [1, 0] })],
  [TypeError, /^velocity/, () => launcher({ velocity: 5 })],
  [TypeError, /velocity.*turnRate/, () => drop({ turnRate: 1 })],
  [TypeError, /velocity.*yawRange/, () => drop({ yawRange: [0, 1] })],
  [RangeError, /velocity.*maxSpeed/, () => drop({ velocity: [3, 4], maxSpeed: 4.9 })],
  [RangeError, /velocity.*maxUpSpeed/, () => drop({ velocity: [3, 4], maxUpSpeed: 3.9 })],
  [RangeError, /velocity.*pitchRange/, () => drop({ velocity: [3, 4], pitchRange: [0, 0.9] })],
  [TypeError, /mount.*velocity/, () => drop({}, { mount })],
  [
    TypeError,
    /batch\.mount.*velocity/,
    () => launcher({ velocity: [1, 0] }).aimMany({ ...rows, mount }),
  ],
  [TypeError, /maxDelay.*velocity/, () => aim({}, { maxDelay: 1 })],
  [RangeError, /maxDelay.*options\.delay/, () => drop({}, { delay: 2, maxDelay: 1 })],
  [RangeError, /^options\.maxDelay/, () => drop({}, { maxDelay: Infinity })],
  [TypeError, /skill.*velocity/, () => drop({}, { skill: { hitChance: 0.5, radius: 1, seed: 1 } })],
  [
    RangeError,
    /controls.*3/,
    () => custom({ dt: 1, step, controls: { a: [0, 1], b: [0, 1], c: [0, 1], d: [0, 1] } }),
  ],
  [TypeError, /^controls\.spin/, () => custom({ dt: 1, step, controls: { spin: 1 } })],
  [RangeError, /^controls\.spin\[0\]/, () => custom({ dt: 1, step, controls: { spin: [1, 0] } })],
  [
    TypeError,
    /controls.*stepped/,
    () => gun({ physics: { ...stepped({ dt: 1 }), controls: { spin: [0, 1] } } }),
  ],
  [TypeError, /^launch\.controls/, () => fly(spinning, launch, { maxTime: 1 })],
  [TypeError, /^shot\.controls\.spin/, () => kick().positionAt({ ...launch, controls: {} }, 1)],
  [TypeError, /aimMany.*controls/, () => kick().aimMany(rows)],
  [TypeError, /pick.*controls/, () => kick().pick(rows)],
  [
    TypeError,
    /flyMany.*controls/,
    () => flyMany(spinning, { origin: rows.from, velocity: rows.position }, { maxTime: 1 }),
  ],
])('%p %p', (type, message, call) => {
  expect(call).toThrow(type);
  expect(call).toThrow(message);
  expect(aim({ yawRange: [0, 1] }, { mount }).hit).toBe(true);
});

test('a velocity that lies just on its limits is taken', () => {
  const limits = { maxSpeed: 5, maxGroundSpeed: 3, maxUpSpeed: 4 };
  expect(drop({ velocity: [3, 4], ...limits }).velocity.x).toBeCloseTo(3, 12);
});
