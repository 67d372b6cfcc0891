// Chrome has these and Node 20 does not; the source under test uses them, and so does Vitest's reporter.
import 'core-js/stable/array/from-async.js';
import 'core-js/stable/iterator/index.js';
import 'core-js/stable/map/group-by.js';
import 'core-js/stable/object/group-by.js';
import 'core-js/stable/promise/with-resolvers.js';
import 'core-js/stable/set/index.js';
