export const widgets = {
  To: { props: ['to'], template: `<a :href="to" @click.prevent="go(to)"><slot /></a>` },
  // As in apps of this kind, only some of the icons have a name besides their tooltip.
  Action: {
    props: ['icon', 'tip', 'named'],
    emits: ['click'],
    template: `<el-tooltip :content="tip" placement="top" :enterable="false"><a href="#" class="action" :aria-label="named ? tip : undefined" @click.prevent="$emit('click')">
      <el-icon><component :is="'Icon' + icon" /></el-icon></a></el-tooltip>`,
  },
  SearchBox: {
    props: ['table', 'placeholder'],
    template: `<form style="width: 340px" @submit.prevent="table.search"><el-input v-model="table.typed" :placeholder="placeholder" clearable @clear="table.search">
      <template #append><el-button native-type="submit" icon="IconSearch" /></template></el-input></form>`,
  },
  Pager: {
    props: ['table'],
    template: `<el-pagination v-model:current-page="table.page" v-model:page-size="table.size" :page-sizes="[20, 50, 100]" :total="table.found.length" layout="prev, pager, next, sizes" background />`,
  },
  ListPicker: {
    props: ['form', 'placeholder', 'rules'],
    template: `<el-form-item :label="'Lists (' + form.lists.length + ')'" prop="lists" :rules="rules">
      <el-select ref="select" v-model="form.lists" multiple filterable :reserve-keyword="false" default-first-option :placeholder="placeholder" @change="$refs.select.blur()">
      <el-option v-for="list in db.lists" :key="list.id" :value="list.id" :label="list.name" /></el-select></el-form-item>`,
  },
  Choice: {
    props: ['choices'],
    template: `<el-select><el-option v-for="choice in choices" :key="choice" :value="choice" /></el-select>`,
  },
  ListTags: {
    props: ['ids'],
    template: `<div><To v-for="id in ids" :key="id" :to="'/admin/subscribers/lists/' + id"><el-tag type="info" size="small">{{ byId('lists', id).name }}</el-tag></To></div>`,
  },
};
