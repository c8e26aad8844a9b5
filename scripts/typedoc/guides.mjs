// Links each page of the reference to the guide that explains it.
import { JSX, Reflection, ReflectionKind } from 'typedoc';

/** An entry point's guide is for all its exports that SECTIONS does not name. */
const ENTRY_POINTS = new Map([
  ['leadshot/engines', 'engines'],
  ['leadshot/minecraft', 'minecraft'],
  ['leadshot/classic', 'classic'],
  ['leadshot/level', 'levels'],
  ['leadshot/figure', 'figure'],
]);
const MAIN_GUIDE = 'api';

/** Places in docs/, and the exports and methods that each explains. */
const SECTIONS = {
  'api#conventions': 'Vec Vec3',
  'api#physics': 'continuous stepped ContinuousOptions SteppedOptions StepOrder Physics Forces',
  'api#launcher': 'launcher Launcher LauncherOptions LauncherSettings TraceOptions Arc',
  'api#launch-rules': 'LaunchRules OneRule',
  'api#aim-options': 'AimOptions',
  'api#shot': 'Shot Status STATUS',
  'imports#webassembly-in-a-file-of-its-own': 'init',
  'classic#newton-on-the-pitch': 'newtonPitch PitchProblem PitchResult PitchStep',
  'classic#iterated-lead': 'iterateLead LeadProblem LeadShot LeadStep',
  'crowds#batches':
    'aimMany Batch BatchBase BatchResult MovingBatch PathBatch NumberArray SplitColumn VectorColumn',
  'crowds#choosing-targets': 'pick Crowd PickResult',
  'engines#rapier': 'rapier RapierOptions',
  'engines#cannon-es': 'cannon',
  'engines#matter': 'matter MatterOptions',
  'engines#planck': 'planck',
  'engines#box2d-v2': 'box2d',
  'engines#box2d-v3': 'box2d3',
  'engines#phaser-arcade': 'arcade ArcadeOptions',
  'engines#jolt': 'jolt',
  'engines#havok': 'havok',
  'engines#ammo': 'ammo',
  'engines#physx': 'physx',
  'engines#p2': 'p2',
  'engines#excalibur': 'excalibur ExcaliburOptions',
  'engines#kaplay': 'kaplay KaplayOptions',
  'engines#calibration': 'calibrate Recording',
  'engines#the-rules': 'AxisDrag LinearStep SpeedCap',
  'explain#check-the-flight-with-explain': 'explain Explanation RecordedFlight',
  flights: 'fly FlyOptions Launch',
  'flights#a-search-over-several-frames': 'search Search',
  'flights#a-flight': 'Flight FlightEnd Contact NearestPass',
  'flights#surfaces': 'colliding CollidingOptions Collisions Surface Material Cast CastHit',
  'launchers#a-turret-on-a-hull': 'Mount MountColumns TwoMotors',
  'launchers#controls': 'ControlledOptions ControlledBody ControlRanges Controls',
  'levels#many-flights': 'flyMany Launches FlightEnds',
  'physics#your-own-step': 'custom CustomOptions Body',
  'recipes#difficulty-levels': 'Skill',
  targets: 'Target MovingTarget',
  'targets#sprites-and-entities': 'EntityTarget EntityMotion',
  'targets#paths': 'path Path PathOptions PathTarget',
  'targets#turns': 'TurningTarget',
  'targets#functions': 'FunctionTarget',
  tracker: 'tracker Tracker TrackerOptions',
};
const PLACES = new Map(
  Object.entries(SECTIONS).flatMap(([place, names]) =>
    names.split(' ').map((name) => [name, place]),
  ),
);

/**
 * @param {Reflection | undefined} item
 * @returns {string}
 */
function placeOf(item) {
  if (!item) return MAIN_GUIDE;
  return PLACES.get(item.name) ?? ENTRY_POINTS.get(item.name) ?? placeOf(item.parent);
}

/**
 * @param {import('typedoc').DefaultThemeRenderContext} context
 * @param {string} place
 */
function guideLink(context, place) {
  const [file, anchor] = place.split('#');
  const guide = context.page.project.documents?.find(
    (page) => context.router.getFullUrl(page) === `documents/${file}.html`,
  );
  if (!guide) throw new Error(`The reference links to docs/${file}.md, which is not there.`);
  const href = `${context.urlTo(guide)}${anchor ? `#${anchor}` : ''}`;
  const link = JSX.createElement('a', { href }, guide.name);
  return JSX.createElement('p', { class: 'guide-link' }, 'Guide: ', link);
}

/** @param {import('typedoc').Application} app */
export function linkGuides(app) {
  app.renderer.hooks.on('content.begin', (context) => {
    const { model, url } = context.page;
    const item = model instanceof Reflection ? model : undefined;
    if (item?.isDocument() || url === 'index.html') return JSX.createElement(JSX.Fragment, null);
    return guideLink(context, placeOf(item));
  });

  // A method such as `pick` has no page, and another guide than its interface.
  app.renderer.hooks.on('comment.afterTags', (context, _comment, { parent }) => {
    const place = parent?.kindOf(ReflectionKind.Method) && PLACES.get(parent.name);
    return place ? guideLink(context, place) : JSX.createElement(JSX.Fragment, null);
  });
}
