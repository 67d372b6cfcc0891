window['jQuery'](($) => {
  $('.tabs a').on('click', (event) => {
    event.preventDefault();
    const tab = $(event.currentTarget);
    tab.parent().addClass('active').siblings().removeClass('active');
    $('.pane').hide().filter(tab.attr('href')).show();
  });
  const invalid = $('.pane td .error:not(:empty)').first().closest('.pane');
  $(`.tabs a[href="#${invalid.attr('id') ?? 'tab-general'}"]`).trigger('click');

  $('#check-all').on('change', (event) => $('input[name=ids]').prop('checked', event.target.checked));

  $('a.delete').on('click', (event) => {
    event.preventDefault();
    if (!confirm('Are you sure you want to delete this record?')) return;
    $('<form method="post">').attr('action', event.currentTarget.href).appendTo('body').trigger('submit');
  });

  $('#dispatch, #overlay .close').on('click', (event) => {
    event.preventDefault();
    $('#overlay').fadeToggle(200);
  });

  $('.notice').delay(5000).slideUp();
});
