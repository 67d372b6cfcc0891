const { jQuery: $, bootstrap, DataTable, flatpickr } = window;

const address = new URL(location.href);
const remember = () => history.replaceState(null, '', address);

$('.toast').each((_, toast) => new bootstrap.Toast(toast).show());
address.searchParams.delete('ok');
address.searchParams.delete('error');
remember();

const tab = document.getElementById(`${address.searchParams.get('tab')}-tab`);
if (tab) bootstrap.Tab.getOrCreateInstance(tab).show();
$('[data-bs-toggle="tab"]').on('shown.bs.tab', ({ target }) => {
  address.searchParams.set('tab', target.id.replace('-tab', ''));
  remember();
});

$('.js-select2').each((_, select) => {
  $(select).select2({ width: '100%', dropdownParent: $(select).closest('.modal') });
});

// Inside a modal the calendar has to stay within Bootstrap's focus trap.
$('.js-date').each((_, input) => {
  flatpickr(input, { altInput: true, altFormat: 'j M Y', static: Boolean(input.closest('.modal')) });
});

$('.modal').on('show.bs.modal', ({ currentTarget, relatedTarget }) => {
  const { action, heading, values } = $(relatedTarget).data();
  const form = $(currentTarget).find('form').attr('action', action);
  form.find('.modal-title').text(heading);
  form[0].reset();
  form.find('[name]').each((_, input) => {
    if (input._flatpickr) input._flatpickr.setDate(values[input.name] ?? '');
    else if (input.name in values) $(input).val(values[input.name]);
  });
  form.find('.js-select2').trigger('change');
});

if ($('#list').length) {
  const list = new DataTable('#list', {
    order: [],
    columnDefs: [{ targets: $('#bulk').length ? [0, -1] : [-1], orderable: false, searchable: false }],
  });
  $('.js-filter').on('change', ({ target }) => {
    list.column(Number(target.dataset.column)).search(target.value).draw();
  });

  const picked = () => $(list.rows().nodes().toArray()).find('.js-pick:checked');
  const count = () => {
    $('#selected').text(`${picked().length} selected`);
    $('#bulk button').prop('disabled', picked().length === 0);
  };
  $('#list').on('change', '.js-pick', count);
  $('#select-all').on('change', ({ target }) => {
    $('#list .js-pick').prop('checked', target.checked);
    count();
  });
  list.on('draw', () => $('#select-all').prop('checked', false));
  $('#bulk').on('submit', ({ target }) => {
    picked().each((_, box) => void $('<input type="hidden" name="id">').val(box.value).appendTo(target));
  });
}
