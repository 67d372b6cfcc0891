export const DESK = 'http://ferry.test/desk';

/** A booking form whose every field is scripted, as widget libraries build them. `log` is the text that it opens with. */
export const desk = ({ log = 'Monday\n- calm sea', port = 'Aberdeen' } = {}) => `<title>Desk</title>
<style>
  nav li { position: relative; width: 120px } nav li ul { display: none; position: absolute; left: 0; top: 100%; margin: 0; background: #eee }
  nav li:hover > ul { display: block } form { margin-top: 50px } form > * { display: block; margin: 4px }
  .list { position: absolute; left: 200px; top: 90px; background: #fff; border: 1px solid } small { display: block }
</style>
<nav><ul><li><a href="#crossings">Crossings</a><ul><li><a href="#night" onclick="booking.sailing.value = 'night'">Night sailing</a></ul></ul></nav>
<form id="booking" method="post" action="/booked">
  <input type="hidden" name="sailing">
  <div>
    <label for="port">Port</label><select id="port" name="port" hidden><option>${port}</select>
    <span id="face" role="combobox" tabindex="0" aria-labelledby="shown" aria-expanded="false"><span id="shown">${port}</span></span>
  </div>
  <label>Phone <input name="phone"></label>
  <fieldset><legend>Locker</legend>${'<input name="locker" maxlength="1" size="1">'.repeat(3)}</fieldset>
  <div><label for="remarks">Remarks</label><textarea id="remarks" name="remarks" hidden></textarea><div><iframe height="40"></iframe></div></div>
  <label>Log <textarea name="log">${log}</textarea></label>
  <label>Skipper <input name="skipper" readonly></label><button type="button" onclick="window.open('/crew', 'crew', 'width=300,height=300')">Crew list</button>
  <label>Deck <input name="deck"></label>
  <button>Book</button>
</form>
<script>
  const PORTS = ['Aberdeen', 'Bergen', 'Genoa', 'Port Sudan', 'Tallinn'];
  face.onmousedown = (event) => {
    event.preventDefault();
    const list = Object.assign(document.createElement('div'), { className: 'list', innerHTML: '<input type="search"><div role="listbox"></div>' });
    const [search, options] = list.children;
    // It draws only two options, so the rest must be searched for. It takes one as the button comes up, and is gone.
    search.oninput = () => (options.innerHTML = PORTS.filter((name) => name.toLowerCase().includes(search.value.toLowerCase()))
      .slice(0, 2).map((name) => '<div role="option">' + name + '<small>daily</small></div>').join(''));
    options.onmouseup = ({ target }) => {
      port.options[0].text = shown.textContent = target.closest('[role=option]').firstChild.data;
      list.remove();
    };
    document.body.append(list);
    search.oninput();
    search.focus();
  };
  booking.phone.onkeydown = (event) => {
    if (!/^\\d$/.test(event.key)) return;
    event.preventDefault();
    event.target.value = (event.target.value + event.key).replace(/^(\\d{3})(\\d)/, '$1-$2');
  };
  booking.locker.forEach((box, i) => (box.oninput = () => booking.locker[i + 1]?.focus()));
  const editor = document.querySelector('iframe').contentDocument;
  editor.write('<body contenteditable aria-label="Rich text area" style="min-height: 20px">');
  editor.close();
  booking.onsubmit = () => void (remarks.value = editor.body.innerText.trim());
</script>`;

export const CREW = `<title>Crew</title><label>Name <input id="who"></label>
<button onclick="opener.booking.skipper.value = who.value; window.close()">Take</button>`;

/** The fields of each booking that reached the server. */
export const bookings = (sites) =>
  sites.requests
    .filter(({ method }) => method === 'POST')
    .map(({ body }) =>
      Object.fromEntries(new URLSearchParams(body.replace(/&locker=(\d)&locker=(\d)&locker=/, '&locker=$1$2'))),
    );
