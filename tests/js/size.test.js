// These keep the bundles from growing unnoticed. scripts/lib/sizes.mjs has the limits.
import { BUNDLERS, IMPORTS, weigh } from '../../scripts/lib/sizes.mjs';

test.each(IMPORTS)('$name is at most $limit kB, bundled by esbuild', async (imported) => {
  expect(await weigh(imported, 'esbuild')).toBeLessThanOrEqual(imported.limit);
});

test('an add-on that is imported for its effect alone stays in the bundle', async () => {
  const bundle = await BUNDLERS.esbuild(`import 'leadshot/lite/turrets';
    import { launcher } from 'leadshot/lite';
    report(launcher({ speed: 30, turnRate: 1 }).aim([0, 0], [9, 0], { facing: [0, 1] }));`);
  const shots = [];
  new Function('report', bundle)((shot) => shots.push(shot));
  expect(shots).toMatchObject([{ hit: true, delay: expect.closeTo(1.52, 2) }]);
});
