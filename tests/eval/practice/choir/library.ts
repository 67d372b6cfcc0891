import { db, find, sorted } from './store';

const PAGE_SIZE = 12;

export const Library = {
  data: () => ({ typed: '', query: '', voicings: [], season: '', page: 1 }),
  computed: {
    found() {
      return sorted(db.pieces, 'title').filter(
        ({ title, composer, voicing, season }) =>
          `${title} ${composer}`.toLowerCase().includes(this.query.toLowerCase()) &&
          (this.voicings.length === 0 || this.voicings.includes(voicing)) &&
          (!this.season || this.season === season),
      );
    },
    pages: (vm) => Math.ceil(vm.found.length / PAGE_SIZE),
    shown: (vm) => vm.found.slice((vm.page - 1) * PAGE_SIZE, vm.page * PAGE_SIZE),
    filters: (vm) => [...vm.voicings, vm.season].filter(Boolean),
  },
  watch: {
    found() {
      this.page = 1;
    },
  },
  template: `<div class="d-flex justify-content-between align-items-center mb-3">
    <h1 class="h3 mb-0">Library</h1>
    <button class="btn btn-primary" @click="edit('pieces', { title: '', composer: '', voicing: 'SATB', season: 'General', copies: 1, shelf: '', notes: '' })"><i class="bi bi-plus-lg"></i> Add piece</button>
  </div>
  <div class="d-flex gap-2 mb-2">
    <form class="input-group" @submit.prevent="query = typed">
      <input v-model.trim="typed" type="search" class="form-control" placeholder="Title or composer">
      <button class="btn btn-outline-secondary" aria-label="Search"><i class="bi bi-search"></i></button>
    </form>
    <button class="btn btn-outline-secondary text-nowrap" data-bs-toggle="offcanvas" data-bs-target="#filters"><i class="bi bi-funnel"></i> Filters</button>
  </div>
  <p class="text-body-secondary small">{{ found.length }} of {{ db.pieces.length }} pieces <span v-for="f in filters" class="badge text-bg-primary me-1">{{ f }}</span></p>
  <div class="row row-cols-1 row-cols-sm-2 row-cols-lg-4 g-3 mb-3">
    <div v-for="p in shown" :key="p.id" class="col"><div class="card h-100">
      <div class="card-body">
        <h2 class="card-title h6"><Link :to="'/library/' + p.id" class="stretched-link text-decoration-none">{{ p.title }}</Link></h2>
        <p class="card-text text-body-secondary mb-2">{{ p.composer }}</p>
        <span class="badge text-bg-secondary me-1">{{ p.voicing }}</span><span class="badge text-bg-light">{{ p.season }}</span>
      </div>
      <div class="card-footer small text-body-secondary">{{ p.copies }} copies</div>
    </div></div>
  </div>
  <div v-if="!found.length" class="alert alert-secondary">No pieces match.</div>
  <nav v-if="pages > 1" aria-label="Library pages"><ul class="pagination justify-content-center">
    <li class="page-item"><button class="page-link" :class="{ disabled: page === 1 }" :disabled="page === 1" @click="page--">Previous</button></li>
    <li v-for="n in pages" class="page-item" :class="{ active: n === page }"><button class="page-link" @click="page = n">{{ n }}</button></li>
    <li class="page-item"><button class="page-link" :class="{ disabled: page === pages }" :disabled="page === pages" @click="page++">Next</button></li>
  </ul></nav>
  <div id="filters" class="offcanvas offcanvas-start" tabindex="-1" aria-labelledby="filters-title">
    <div class="offcanvas-header"><h5 id="filters-title" class="offcanvas-title">Filters</h5><button class="btn-close" data-bs-dismiss="offcanvas" aria-label="Close"></button></div>
    <div class="offcanvas-body">
      <h6>Voicing</h6>
      <div v-for="v in VOICINGS" class="form-check"><input :id="'only' + v" v-model="voicings" :value="v" type="checkbox" class="form-check-input"><label :for="'only' + v" class="form-check-label">{{ v }}</label></div>
      <div class="form-floating my-3">
        <select id="only-season" v-model="season" class="form-select"><option value="">Any</option><option v-for="s in SEASONS">{{ s }}</option></select>
        <label for="only-season">Season</label>
      </div>
      <button class="btn btn-primary" data-bs-dismiss="offcanvas">Show {{ found.length }} pieces</button>
      <button class="btn btn-link" @click="voicings = []; season = ''">Reset</button>
    </div>
  </div>`,
};

export const Piece = {
  props: ['id'],
  data: () => ({ borrower: '' }),
  computed: {
    piece: (vm) => find('pieces', vm.id),
    loans: (vm) => db.loans.filter(({ pieceId }) => pieceId === vm.id),
    others: (vm) => sorted(db.singers, 'name').filter(({ id }) => !vm.loans.some((loan) => loan.singerId === id)),
  },
  template: `<div v-if="!piece" class="alert alert-warning">This piece is not in the library.</div>
  <template v-else>
    <nav aria-label="breadcrumb"><ol class="breadcrumb"><li class="breadcrumb-item"><Link to="/library">Library</Link></li><li class="breadcrumb-item active">{{ piece.title }}</li></ol></nav>
    <div class="d-flex align-items-center gap-2 mb-3">
      <h1 class="h3 mb-0 me-auto">{{ piece.title }} <small class="text-body-secondary fs-6">{{ piece.composer }}</small></h1>
      <button class="btn btn-outline-primary" @click="edit('pieces', piece)"><i class="bi bi-pencil"></i> Edit</button>
      <button class="btn btn-outline-danger" title="Delete" @click="removeLinked('pieces', piece)"><i class="bi bi-trash"></i></button>
    </div>
    <div class="row g-3">
      <div class="col-md-7"><div class="card"><div class="card-body">
        <dl class="row">
          <dt class="col-4">Voicing</dt><dd class="col-8">{{ piece.voicing }}</dd>
          <dt class="col-4">Season</dt><dd class="col-8">{{ piece.season }}</dd>
          <dt class="col-4">Copies owned</dt><dd class="col-8">{{ piece.copies }}</dd>
          <dt class="col-4">Shelf mark</dt><dd class="col-8">{{ piece.shelf || '–' }}</dd>
        </dl>
        <h2 class="h6">Performance notes</h2><p class="mb-0" style="white-space: pre-line">{{ piece.notes || 'None yet.' }}</p>
      </div></div></div>
      <div class="col-md-5"><div class="card">
        <div class="card-header">On loan <span class="badge rounded-pill text-bg-secondary">{{ loans.length }}</span></div>
        <ul class="list-group list-group-flush">
          <li v-for="l in loans" :key="l.id" class="list-group-item d-flex justify-content-between align-items-center">
            <Link :to="'/singers/' + l.singerId">{{ find('singers', l.singerId).name }}</Link>
            <button class="btn btn-sm btn-outline-success" @click="remove('loans', l.id, 'Copy returned')">Return</button>
          </li>
        </ul>
        <div class="card-footer"><div class="input-group">
          <select v-model="borrower" class="form-select" aria-label="Singer"><option value="">Choose a singer…</option><option v-for="s in others" :key="s.id" :value="s.id">{{ s.name }}</option></select>
          <button class="btn btn-primary" :disabled="!borrower || loans.length >= piece.copies" @click="save('loans', { pieceId: id, singerId: borrower }, 'Copy lent'); borrower = ''">Lend copy</button>
        </div></div>
      </div></div>
    </div>
  </template>`,
};
