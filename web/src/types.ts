// The public types of leadshot and leadshot/lite.
export type { AimOptions, Arc, RayTest, Skill } from './aim-options.js';
export type { NumberArray } from './checks.js';
export type { EngineObject } from './engine-object.js';
export type {
  Batch,
  BatchBase,
  BatchResult,
  Crowd,
  MountColumns,
  MovingBatch,
  PathBatch,
  PickResult,
  SplitColumn,
  VectorColumn,
} from './features/batches/batch-types.js';
export type { Recording } from './features/calibrate/calibrate.js';
export type { RecordedFlight } from './features/calibrate/recording.js';
export type { Explanation } from './features/explain/explain.js';
export type { Flight, FlightEnd, FlyOptions, NearestPass } from './features/flights/flight.js';
export type { Contact } from './features/flights/flight-legs.js';
export type { FlightEnds, Launches } from './features/flights/fly-many.js';
export type { Mount } from './features/mounts/mount.js';
export type { Search } from './features/search/search.js';
export type { Material } from './features/surfaces/material.js';
export type {
  Cast,
  CastHit,
  CollidingOptions,
  Collisions,
  Surface,
} from './features/surfaces/surfaces.js';
export type { PathOptions } from './features/targets/path.js';
export type { Launch, TraceOptions } from './features/trace/shot-path.js';
export type { Tracker, TrackerOptions } from './features/tracker/tracker.js';
export type { Launcher } from './launcher.js';
export type {
  LauncherOptions,
  LauncherSettings,
  LaunchRules,
  OneRule,
  TwoMotors,
} from './launcher-options.js';
export type {
  AxisDrag,
  Body,
  ContinuousOptions,
  ControlledBody,
  ControlledOptions,
  ControlRanges,
  Controls,
  CustomOptions,
  Forces,
  LinearStep,
  Physics,
  SpeedCap,
  StepOrder,
  SteppedOptions,
} from './physics.js';
export type { Path } from './route.js';
export type { Shot, Status } from './shot.js';
export type {
  EntityMotion,
  EntityTarget,
  FunctionTarget,
  MovingTarget,
  PathTarget,
  Target,
  TurningTarget,
} from './target.js';
export type { Vec, Vec3 } from './vectors.js';
