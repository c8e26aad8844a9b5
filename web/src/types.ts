// The public types of leadshot and leadshot/lite.
export type { AimOptions, Arc, Skill } from './aim-options.js';
export type {
  Batch,
  BatchBase,
  BatchResult,
  Crowd,
  MovingBatch,
  NumberArray,
  PathBatch,
  PickResult,
  SplitColumn,
  VectorColumn,
} from './batch-types.js';
export type { Recording } from './calibrate.js';
export type { Explanation } from './explain.js';
export type { Flight, FlightEnd, FlyOptions, NearestPass } from './flight.js';
export type { Contact } from './flight-legs.js';
export type { Launcher } from './launcher.js';
export type { LauncherOptions } from './launcher-options.js';
export type { Path, PathOptions } from './path.js';
export type {
  AxisDrag,
  Body,
  ContinuousOptions,
  CustomOptions,
  Forces,
  LinearStep,
  Physics,
  SpeedCap,
  StepOrder,
  SteppedOptions,
} from './physics.js';
export type { RecordedFlight } from './recording.js';
export type { EngineObject } from './scene-graph.js';
export type { Search } from './search.js';
export type { Shot, Status } from './shot.js';
export type { Launch, TraceOptions } from './shot-path.js';
export type { Cast, CastHit, CollidingOptions, Collisions, Material, Surface } from './surfaces.js';
export type {
  EntityMotion,
  EntityTarget,
  FunctionTarget,
  MovingTarget,
  PathTarget,
  Target,
  TurningTarget,
} from './target.js';
export type { Tracker, TrackerOptions } from './tracker.js';
export type { Vec, Vec3 } from './vectors.js';
