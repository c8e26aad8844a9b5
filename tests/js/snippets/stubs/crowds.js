import assert from 'node:assert/strict';

export default {
  Batches: () => ({ check: ({ names }) => assert.deepEqual(names, ['hit', 'out-of-range']) }),
  'Choosing targets': () => ({ check: ({ target }) => assert.deepEqual([...target], [1, -1]) }),
};
