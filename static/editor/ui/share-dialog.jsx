// Gives the project's link, or a file or a site in its place.
import { useSignal } from '@preact/signals';
import { BadgeCheck, Check, Copy, Download, Globe, Play } from 'lucide-preact';
import { pageWithLink } from '../../links/link-file.js';
import { CHAT_LIMIT } from '../../links/link-format.js';
import { offerFile } from '../../text-files.js';
import { useApp } from '../app.js';
import { exportSite } from '../files/export-site.js';
import { linkTo } from '../play/share-link.js';
import { slugOf } from '../project/project.js';
import { Button } from './button.jsx';
import { Dialog } from './dialog.jsx';
import { usePromise } from './use-promise.js';

/** @import { Link } from '../play/share-link.js' */

export function ShareDialog() {
  const app = useApp();
  const { value: link, error } = usePromise(() => {
    app.playtest.stop();
    return linkTo(app);
  }, []);
  return (
    <Dialog title={`Share “${app.editor.project.value.name}”`}>
      {!link && <p class={error ? 'failure' : 'muted'}>{error?.message ?? 'Making the link…'}</p>}
      {link && <Proof link={link} />}
      {link && <Address link={link} />}
      <SiteExport />
    </Dialog>
  );
}

/** @param {{link: Link}} props */
function Proof({ link }) {
  const { editor, layout, playtest, workspace } = useApp();
  const race = editor.project.value.isGame ? 'can watch your run' : 'races your ghost';

  function play() {
    layout.open(null);
    playtest.start({ isWholeGame: true });
  }

  return link.isCleared ? (
    <p class="proof cleared">
      <BadgeCheck aria-hidden="true" />
      <span>
        <strong>Cleared.</strong> Whoever opens the link sees your time, {race}, and can send back their own.
      </span>
    </p>
  ) : (
    <div class="proof">
      <span>
        <strong>{workspace.clear.value ? 'Your last clear no longer works.' : 'Not cleared yet.'}</strong> Clear it
        once, and the link proves that it can be done, and in what time.
      </span>
      <Button icon={Play} kind="play" onClick={play}>
        Play to clear it
      </Button>
    </div>
  );
}

/** @param {{link: Link}} props */
function Address({ link: { address } }) {
  const { editor } = useApp();
  const copying = useSignal(/** @type {'done' | 'refused' | null} */ (null));

  function saveFile() {
    const { name } = editor.project.value;
    const help = 'If that does nothing, open the game, choose “Load a file” and pick this file.';
    const page = pageWithLink(address, { title: `Play “${name}”`, help, language: 'en' });
    offerFile(`${slugOf(name, 'level')}.html`, page, 'text/html');
  }

  async function copy() {
    try {
      await navigator.clipboard.writeText(address);
      copying.value = 'done';
    } catch {
      copying.value = 'refused';
    }
  }

  return (
    <>
      <div class="row">
        <input
          class="address"
          aria-label="Link"
          readOnly
          value={address}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <Button icon={copying.value === 'done' ? Check : Copy} kind="primary" onClick={copy}>
          {copying.value === 'done' ? 'Copied' : 'Copy link'}
        </Button>
      </div>
      <p class="muted" role="status">
        {copying.value === 'refused' && 'The browser would not copy it. Select the link, and copy it yourself. '}
        All of it is in the link’s {address.length.toLocaleString()} characters, and nothing is uploaded.{' '}
        <a href={address} target="_blank" rel="noopener">
          See what a friend sees
        </a>
      </p>
      {address.length > CHAT_LIMIT && (
        <div class="proof">
          <span>
            <strong>That is too long for most chat messages.</strong> Send it by mail, or send it as a file, which opens
            in any browser.
          </span>
          <Button icon={Download} onClick={saveFile}>
            Save the file
          </Button>
        </div>
      )}
    </>
  );
}

function SiteExport() {
  const app = useApp();
  const failure = useSignal('');
  const isBusy = useSignal(false);

  async function run() {
    isBusy.value = true;
    failure.value = await exportSite(app).then(
      () => '',
      (error) => error.message,
    );
    isBusy.value = false;
  }

  return (
    <>
      <h3>Or give it a site of its own</h3>
      <div class="row">
        <span class="muted">
          A zip that plays by itself. Upload it to itch.io as an HTML game, or unzip it on any web host.
        </span>
        <Button icon={Globe} isDisabled={isBusy.value} onClick={run}>
          Export a site
        </Button>
      </div>
      {failure.value && <p class="failure">{failure.value}</p>}
    </>
  );
}
