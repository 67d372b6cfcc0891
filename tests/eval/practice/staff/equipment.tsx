import MoreOutlined from '@ant-design/icons/es/icons/MoreOutlined';
import { App, Button, Checkbox, Dropdown, Form, Input, Select, Table, Tag } from 'antd';
import { useState } from 'react';
import { CATEGORIES } from './seed';
import { FormDialog, has, Heading, optionsOf, PersonLink, RecordSelect, required, useStore } from './shared';

function ItemForm({ item = null, onClose }) {
  const { save } = useStore();
  const onSave = (values) => save('equipment', item?.id, { personId: null, ...item, ...values }, 'Item saved');
  return (
    <FormDialog
      title={item ? `Edit ${item.tag}` : 'Add item'}
      initial={item ?? { serial: '' }}
      {...{ onSave, onClose }}
    >
      <Form.Item name="tag" label="Asset tag" rules={required}>
        <Input />
      </Form.Item>
      <Form.Item name="model" label="Model" rules={required}>
        <Input />
      </Form.Item>
      <Form.Item name="category" label="Category" rules={required}>
        <Select options={optionsOf(CATEGORIES)} />
      </Form.Item>
      <Form.Item name="serial" label="Serial number">
        <Input />
      </Form.Item>
    </FormDialog>
  );
}

export function EquipmentTable({ rows }) {
  const { save, remove } = useStore();
  const { modal } = App.useApp();
  const [editing, setEditing] = useState(null);
  const [issuing, setIssuing] = useState(null);
  function actions(item) {
    const checkIn = () => save('equipment', item.id, { personId: null }, `${item.tag} is back in stock`);
    const confirm = () =>
      modal.confirm({
        title: `Delete ${item.tag}?`,
        okText: 'Delete',
        okType: 'danger',
        onOk: () => remove('equipment', item.id),
      });
    const items = [
      { key: 'edit', label: 'Edit', onClick: () => setEditing(item) },
      { key: 'issue', label: 'Issue to…', disabled: Boolean(item.personId), onClick: () => setIssuing(item) },
      { key: 'return', label: 'Mark returned', disabled: !item.personId, onClick: checkIn },
      { key: 'delete', label: 'Delete', danger: true, onClick: confirm },
    ];
    return (
      <Dropdown menu={{ items }} trigger={['click']}>
        <Button type="text" icon={<MoreOutlined />} />
      </Dropdown>
    );
  }
  const columns = [
    { title: 'Asset tag', dataIndex: 'tag' },
    { title: 'Model', dataIndex: 'model' },
    { title: 'Category', dataIndex: 'category' },
    { title: 'Serial number', dataIndex: 'serial' },
    { title: 'Issued to', render: ({ personId }) => (personId ? <PersonLink id={personId} /> : <Tag>In stock</Tag>) },
    { key: 'actions', render: actions },
  ];
  const issue = (values) => save('equipment', issuing.id, values, `${issuing.tag} issued`);
  return (
    <>
      <Table rowKey="id" columns={columns} dataSource={rows} />
      {editing && <ItemForm item={editing} onClose={() => setEditing(null)} />}
      {issuing && (
        <FormDialog title={`Issue ${issuing.tag}`} initial={{}} onSave={issue} onClose={() => setIssuing(null)}>
          <Form.Item name="personId" label="Employee" rules={required}>
            <RecordSelect table="people" placeholder="Select a person" />
          </Form.Item>
        </FormDialog>
      )}
    </>
  );
}

export function Equipment() {
  const { db } = useStore();
  const [query, setQuery] = useState('');
  const [spare, setSpare] = useState(false);
  const [adding, setAdding] = useState(false);
  const fits = (row) => has(`${row.tag} ${row.model} ${row.category} ${row.serial}`, query) && !(spare && row.personId);
  return (
    <>
      <Heading title="Equipment">
        <Checkbox checked={spare} onChange={(event) => setSpare(event.target.checked)}>
          In stock only
        </Checkbox>
        <Input.Search allowClear placeholder="Tag, model or serial" onSearch={setQuery} />
        <Button type="primary" onClick={() => setAdding(true)}>
          Add item
        </Button>
      </Heading>
      <EquipmentTable rows={db.equipment.filter(fits)} />
      {adding && <ItemForm onClose={() => setAdding(false)} />}
    </>
  );
}
