import Alpine from 'alpinejs';
import htmx from 'htmx.org/dist/htmx.esm.js';
import TomSelect from 'tom-select';
import 'tom-select/dist/css/tom-select.css';
import './style.css';

function enhance() {
  for (const select of document.querySelectorAll('select[data-search]:not(.tomselected)')) {
    new TomSelect(select, {
      plugins: select.multiple ? ['remove_button'] : [],
      create: 'create' in select.dataset,
      onItemAdd() {
        this.setTextboxValue('');
        this.refreshOptions(false);
      },
    });
  }
}

enhance();
htmx.onLoad(enhance);
Alpine.start();
