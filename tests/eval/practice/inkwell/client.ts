const $ = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];

function closeInline() {
  $('.inline-edit-row')?.remove();
  $('tr.hidden')?.classList.remove('hidden');
}

function openInline(template, row, where) {
  closeInline();
  row.insertAdjacentHTML(where, $(`#edit-${template}`).innerHTML);
  $('.inline-edit-row :is(input:not([type=hidden]), textarea, select)').focus();
}

const tags = () => $('[name=tags]').value.split(',');
function setTags(names) {
  const kept = [...new Set(names.map((name) => name.trim()).filter(Boolean))];
  $('[name=tags]').value = kept.join();
  const item = (name) => {
    const li = document.createElement('li');
    li.innerHTML =
      '<button type="button" class="button-link"><i class="bi bi-x-circle-fill"></i><span class="screen-reader-text"></span></button>';
    li.querySelector('span').textContent = `Remove term: ${name}`;
    li.firstChild.addEventListener('click', () => setTags(kept.filter((other) => other !== name)));
    li.append(name);
    return li;
  };
  $('.tagchecklist').replaceChildren(...kept.map(item));
}

const visual = () => $('#content_ifr').contentDocument.body;
function copyVisual() {
  if ($('#content').matches('.hidden')) $('#content').value = visual().innerHTML;
}

const CLICKS = {
  '[data-confirm]': (link, event) => confirm(link.dataset.confirm) || event.preventDefault(),
  '.notice-dismiss': (button) => button.parentElement.remove(),
  '.handlediv': (button) =>
    button.setAttribute('aria-expanded', !button.closest('.postbox').classList.toggle('closed')),
  '.select-all': ({ checked }) => all('.check-column input').forEach((box) => (box.checked = checked)),
  '.cancel': closeInline,
  '.editinline'(button) {
    openInline(button.dataset.id, button.closest('tr'), 'afterend');
    button.closest('tr').classList.add('hidden');
  },
  '.comment-inline'(button) {
    openInline('reply', button.closest('tr'), 'afterend');
    $('[name=only]').value = button.dataset.id;
    if (button.closest('.unapproved')) $('[name=inline]').value = 'Approve and Reply';
  },
  '.action'(_, event) {
    if ($('#action').value !== 'edit') return;
    event.preventDefault();
    if ($('[name=id]:checked')) openInline('bulk', $('#the-list'), 'afterbegin');
  },
  '.unfold, .fold'(link, event) {
    event.preventDefault();
    const section = link.closest('.misc-pub-section');
    for (const part of section.querySelectorAll('.unfold, div')) part.classList.toggle('hidden');
    const sticky = section.querySelector('[name=sticky]')?.checked;
    section.querySelector('b').textContent =
      section.querySelector('option:checked')?.text ?? (sticky ? 'Public, Sticky' : 'Public');
  },
  '.tagadd'() {
    setTags([...tags(), ...$('#newtag').value.split(',')]);
    $('#newtag').value = '';
  },
  '.switch-editor'(button) {
    copyVisual();
    visual().innerHTML = $('#content').value;
    $('#content').classList.toggle('hidden', button.textContent === 'Visual');
    $('#content_ifr').classList.toggle('hidden', button.textContent === 'Text');
  },
};

document.addEventListener('click', (event) => {
  for (const [selector, handle] of Object.entries(CLICKS)) {
    const target = event.target.closest(selector);
    if (target) handle(target, event);
  }
});
document.addEventListener('change', ({ target }) => {
  if (target.matches('#action, #action2')) $('#action').value = $('#action2').value = target.value;
});
document.addEventListener('keydown', (event) => {
  if (event.key !== 'Enter' || !event.target.matches('#newtag, .inline-edit-row [name=title]')) return;
  event.preventDefault();
  $('.tagadd, [name=inline]').click();
});
$('#post')?.addEventListener('submit', copyVisual);
if ($('.tagchecklist')) setTags(tags());
