import { Button, DatePicker, Form, Input, Popconfirm, Segmented, Select, Space, Table, Tag } from 'antd';
import dayjs from 'dayjs';
import { useState } from 'react';
import { LEAVE_TYPES } from './seed';
import { filtersOf, FormDialog, Heading, optionsOf, PersonLink, RecordSelect, required, useStore } from './shared';

const COLOURS = { Pending: 'gold', Approved: 'green', Declined: 'red' };
const day = (date) => dayjs(date).format('D MMM YYYY');

export function LeaveTable({ rows, ...props }) {
  const { save, remove } = useStore();
  const decide = (id, status) => () => save('leave', id, { status }, `Request ${status.toLowerCase()}`);
  const actions = ({ id, status }) => (
    <Space>
      {status === 'Pending' && <a onClick={decide(id, 'Approved')}>Approve</a>}
      {status === 'Pending' && <a onClick={decide(id, 'Declined')}>Decline</a>}
      <Popconfirm title="Delete this request?" onConfirm={() => remove('leave', id)}>
        <a>Delete</a>
      </Popconfirm>
    </Space>
  );
  const columns = [
    { title: 'Employee', render: ({ personId }) => <PersonLink id={personId} /> },
    { title: 'Type', dataIndex: 'type', filters: filtersOf(LEAVE_TYPES), onFilter: (type, row) => row.type === type },
    { title: 'From', dataIndex: 'from', render: day, sorter: (a, b) => a.from.localeCompare(b.from) },
    { title: 'To', dataIndex: 'to', render: day },
    { title: 'Status', render: ({ status }) => <Tag color={COLOURS[status]}>{status}</Tag> },
    { title: 'Comment', dataIndex: 'comment' },
    { title: 'Action', render: actions },
  ];
  return <Table rowKey="id" columns={columns} dataSource={rows} {...props} />;
}

export function Leave() {
  const { db, save } = useStore();
  const [status, setStatus] = useState('All');
  const [selected, setSelected] = useState([]);
  const [adding, setAdding] = useState(false);
  async function approveSelected() {
    await Promise.all(selected.map((id, at) => save('leave', id, { status: 'Approved' }, !at && 'Requests approved')));
    setSelected([]);
  }
  function add({ dates, ...fields }) {
    const [from, to] = dates.map((date) => date.format('YYYY-MM-DD'));
    return save('leave', null, { ...fields, from, to, status: 'Pending' }, 'Request added');
  }
  const getCheckboxProps = (row) => ({ disabled: row.status !== 'Pending' });
  return (
    <>
      <Heading title="Leave">
        <Segmented options={['All', ...Object.keys(COLOURS)]} value={status} onChange={setStatus} />
        <Button disabled={!selected.length} onClick={approveSelected}>
          Approve selected
        </Button>
        <Button type="primary" onClick={() => setAdding(true)}>
          New request
        </Button>
      </Heading>
      <LeaveTable
        rows={db.leave.filter((row) => status === 'All' || row.status === status)}
        rowSelection={{ selectedRowKeys: selected, onChange: setSelected, getCheckboxProps }}
      />
      {adding && (
        <FormDialog title="New leave request" initial={{ comment: '' }} onSave={add} onClose={() => setAdding(false)}>
          <Form.Item name="personId" label="Employee" rules={required}>
            <RecordSelect table="people" placeholder="Select a person" />
          </Form.Item>
          <Form.Item name="type" label="Leave type" rules={required}>
            <Select options={optionsOf(LEAVE_TYPES)} />
          </Form.Item>
          <Form.Item name="dates" label="Dates" rules={required}>
            <DatePicker.RangePicker />
          </Form.Item>
          <Form.Item name="comment" label="Comment">
            <Input.TextArea rows={2} />
          </Form.Item>
        </FormDialog>
      )}
    </>
  );
}
