/** Lists of any length, built in the ways that sites build them. */

export const partsOf = (count) => Array.from({ length: count }, (_, i) => [`Part ${i + 1}`, `${(i * 7) % 50}`]);

export const tableHtml = (rows) =>
  `<table><thead><tr><th>Part<th>Stock<tbody>${rows.map((row) => `<tr><td>${row.join('<td>')}`).join('')}</table>`;

export const htmlFor = (page) => (request, response) => {
  const html = page(new URL(request.url, 'http://any.test').searchParams);
  response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(`<!doctype html>${html}`);
};

/** A pager of numbers alone. `rowsOn` may give a page other rows than it should have. */
export function numberedPages(all, size, rowsOn = (rows) => rows) {
  return htmlFor((query) => {
    const page = Number(query.get('page') ?? 1);
    const from = (page - 1) * size;
    const near = [...new Set([1, page - 1, page, page + 1, page + 2])].filter(
      (n) => n > 0 && (n - 1) * size < all.length,
    );
    const links = near.map((n) => (n === page ? `<b>${n}</b>` : `<a href="?page=${n}">${n}</a>`));
    return `<title>Parts</title>${tableHtml(rowsOn(all.slice(from, from + size), page))}
      <p>${from + 1}–${Math.min(from + size, all.length)} of ${all.length}</p><div class="pager">${links.join(' ')}</div>`;
  });
}

/** Draws only the visible rows, in a few elements that it reuses out of order. */
export const virtualGrid = (count, { isDeclared = true, shown = 10 } = {}) => `<title>Parts</title>
  <div role="grid" ${isDeclared ? `aria-rowcount="${count + 1}"` : ''}>
    <div role="row"><span role="columnheader">Part</span> <span role="columnheader">Stock</span></div>
    <div id="view" style="height:${shown * 20}px;overflow:auto"><div id="room" style="height:${count * 20}px;position:relative"></div></div></div>
  <script>
    const slots = Array.from({ length: ${shown + 2} }, () => room.appendChild(document.createElement('div')));
    (view.onscroll = () => {
      const first = Math.min(Math.floor(view.scrollTop / 20), ${count} - slots.length);
      for (let n = first; n < first + slots.length; n++) {
        const slot = Object.assign(slots[n % slots.length], { role: 'row', style: 'position:absolute;height:20px;top:' + n * 20 + 'px' });
        ${isDeclared ? 'slot.ariaRowIndex = n + 2;' : ''}
        slot.innerHTML = '<span role="gridcell">Part ' + (n + 1) + '</span> <span role="gridcell">' + ((n * 7) % 50) + '</span>';
      }
    })();
  </script>`;

/** Cards that are added whenever the end comes into view. */
export const endlessFeed = (count, size, delayMs = 20) => `<title>Parts</title><main id="feed"></main><p id="end">.</p>
  <script>
    let next = 0, isLoading = false;
    function add() {
      const cards = [];
      for (const until = Math.min(next + ${size}, ${count}); next < until; next++)
        cards.push('<div class="part" style="height:90px"><h3>Part ' + (next + 1) + '</h3><span class="stock">' + ((next * 7) % 50) + '</span></div>');
      feed.insertAdjacentHTML('beforeend', cards.join(''));
      isLoading = false;
    }
    add();
    addEventListener('scroll', () => {
      if (!isLoading && end.getBoundingClientRect().top < innerHeight + 50) isLoading = setTimeout(add, ${delayMs});
    });
  </script>`;
