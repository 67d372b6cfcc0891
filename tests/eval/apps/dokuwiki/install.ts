import {
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { removeFolder, run } from '../processes';
import { pages, users } from './seed';

export const PASSWORD = 'larkfield-eval';

const PACKAGES = [
  'dokuwiki',
  'libjs-jquery',
  'libjs-jquery-cookie',
  'libjs-jquery-ui',
  'libphp-simplepie',
  'php-geshi',
  'php-phpseclib',
  'php-random-compat',
];

const requirePhp = () =>
  run('php', ['-r', 'exit(extension_loaded("xml") ? 0 : 1);']).catch((cause) => {
    throw new Error('DokuWiki needs PHP with its XML extension: apt-get install php-cli php-xml', { cause });
  });

/** Mail goes nowhere, whatever a task ticks. */
export const phpOptions = (root) => ['-d', `include_path=${root}/usr/share/php`, '-d', 'sendmail_path=true'];

/** Unpacks rather than installs, which needs no root and brings no web server. */
async function unpack(root) {
  mkdirSync(root);
  await run('apt-get', ['download', ...PACKAGES], { cwd: root }).catch((cause) => {
    throw new Error("DokuWiki comes from Debian 12's packages: it needs apt-get, after apt-get update.", { cause });
  });
  for (const file of readdirSync(root)) {
    await run('dpkg', ['-x', file, '.'], { cwd: root });
    rmSync(join(root, file));
  }
}

/** Debian's links and paths are absolute. */
function relocate(root, folder = root) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) relocate(root, path);
    else if (entry.isSymbolicLink()) {
      const target = readlinkSync(path);
      if (!target.startsWith('/')) continue;
      rmSync(path);
      symlinkSync(root + target, path);
    } else if (path.endsWith('.php')) {
      const source = readFileSync(path, 'utf8');
      const moved = source.replace(/(?<=['"])(?=\/usr\/share\/|\/var\/lib\/dokuwiki|\/etc\/dokuwiki)/g, () => root);
      if (moved !== source) writeFileSync(path, moved);
    }
  }
}

/** All that a user can change lies in the folder named by WIKI_STATE, so the program itself is never copied. */
async function configure(root, state) {
  writeFileSync(join(root, 'etc/dokuwiki/preload.php'), "<?php define('DOKU_CONF', getenv('WIKI_STATE').'/conf/');\n");
  mkdirSync(join(state, 'conf'), { recursive: true });
  renameSync(join(root, 'var/lib/dokuwiki/data'), join(state, 'data'));
  const hash = await run('php', ['-r', 'echo password_hash($argv[1], PASSWORD_BCRYPT);', PASSWORD]);
  const files = {
    'local.php': `<?php
$conf['title'] = 'Larkfield wiki';
$conf['useacl'] = 1;
$conf['superuser'] = '@admin';
`,
    'local.protected.php': `<?php
$conf['savedir'] = getenv('WIKI_STATE').'/data';
$conf['updatecheck'] = 0;
$conf['dnslookups'] = 0;
`,
    'plugins.php': "<?php\n$plugins['testing'] = 0;\n",
    // These two call dokuwiki.org.
    'plugins.protected.php': "<?php\n$plugins['extension'] = 0;\n$plugins['popularity'] = 0;\n",
    'acl.auth.php': '*\t@ALL\t1\n*\t@user\t8\n',
    'users.auth.php': users
      .map(({ login, name, mail, groups }) => `${login}:${hash}:${name}:${mail}:${groups}\n`)
      .join(''),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(state, 'conf', name), content);
}

/** Saves through DokuWiki itself, so that pages have a history, then builds the search index. */
async function seed(root, state) {
  const program = join(root, 'usr/share/dokuwiki');
  const php = (args, input = '') => run('php', [...phpOptions(root), ...args], { env: { WIKI_STATE: state }, input });
  const save = `define('NOSESSION', 1);
require $argv[1].'/inc/init.php';
$_SERVER['REMOTE_USER'] = 'admin';
foreach (json_decode(stream_get_contents(STDIN), true) as $id => $text) saveWikiText($id, $text, 'created');`;
  await php(['-r', save, program], JSON.stringify(pages));
  await php([join(program, 'bin/indexer.php'), '--quiet']);
}

export async function installInto(folder) {
  const [root, pristine] = [join(folder, 'root'), join(folder, 'pristine')];
  await requirePhp();
  [root, pristine].forEach(removeFolder);
  await unpack(root);
  relocate(root);
  await configure(root, pristine);
  await seed(root, pristine);
}
