import { ui } from './store';

export const widgets = {
  To: {
    props: ['to'],
    template: `<a :href="to" :class="{ active: ui.path === to }" @click.prevent="go(to)"><slot /></a>`,
  },
  Icon: { props: ['name'], template: `<i class="bi" :class="'bi-' + name" aria-hidden="true"></i>` },
  Field: {
    props: ['id', 'label', 'modelValue', 'help', 'choices'],
    emits: ['update:modelValue'],
    inheritAttrs: false,
    template: `<div class="my-3"><label :for="id" class="form-label">{{ label }}</label>
      <select v-if="choices" :id="id" class="form-select" :value="modelValue" @change="$emit('update:modelValue', $event.target.value)">
        <option v-for="choice in choices">{{ choice }}</option></select>
      <input v-else :id="id" class="form-control" v-bind="$attrs" :value="modelValue" @input="$emit('update:modelValue', $event.target.value)">
      <div v-if="help" class="form-text">{{ help }}</div></div>`,
  },
  Toggle: {
    props: ['id', 'label', 'modelValue'],
    emits: ['update:modelValue'],
    template: `<div class="form-check form-switch my-3">
      <input :id="id" class="form-check-input" type="checkbox" :checked="modelValue" @change="$emit('update:modelValue', $event.target.checked)">
      <label class="form-check-label" :for="id">{{ label }}</label></div>`,
  },
  Modal: {
    props: ['title'],
    emits: ['close', 'submit'],
    mounted() {
      this.$el.focus();
    },
    template: `<div class="modal show d-block" tabindex="-1" role="dialog" aria-modal="true" @keydown.esc="$emit('close')">
      <form class="modal-dialog" @submit.prevent="$emit('submit')"><div class="modal-content">
        <div class="modal-header"><h5 class="modal-title">{{ title }}</h5><button type="button" class="btn-close" aria-label="Close" @click="$emit('close')"></button></div>
        <div class="modal-body"><slot /></div><div class="modal-footer"><slot name="footer" /></div></div></form></div>`,
  },
  Confirm: {
    methods: {
      agree() {
        ui.question.yes();
        ui.question = null;
      },
    },
    template: `<Modal v-if="ui.question" title="Confirm" @close="ui.question = null" @submit="agree">{{ ui.question.text }}
      <template #footer><button class="btn" :class="'btn-' + ui.question.style">Yes</button>
      <button type="button" class="btn btn-secondary" @click="ui.question = null">No</button></template></Modal>`,
  },
};
