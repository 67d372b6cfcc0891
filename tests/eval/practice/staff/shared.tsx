import { App, Button, Drawer, Flex, Form, Modal, Select, Space, Typography } from 'antd';
import { createContext, useContext } from 'react';

export const Store = createContext(null);
export const required = [{ required: true }];
export const optionsOf = (values) => values.map((value) => ({ value, label: value }));
export const filtersOf = (values) => values.map((value) => ({ value, text: value }));
export const byId = (rows, id) => rows.find((row) => row.id === id);
export const has = (text, query) => text.toLowerCase().includes(query.trim().toLowerCase());

export function navigate(path) {
  history.pushState(null, '', path);
  dispatchEvent(new PopStateEvent('popstate'));
}

export function Link({ to, children }) {
  const follow = (event) => {
    event.preventDefault();
    navigate(to);
  };
  return (
    <a href={to} onClick={follow}>
      {children}
    </a>
  );
}

export function useStore() {
  const { db, reload } = useContext(Store);
  const { message } = App.useApp();
  async function send(method, path, body, done) {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(`/api/${path}`, { method, headers, body: JSON.stringify(body) });
    const reply = await response.json();
    await reload();
    if (!response.ok) message.error(reply.message);
    else if (done) message.success(done);
    return response.ok && reply;
  }
  return {
    db,
    save: (table, id, fields, done) => send(id ? 'PATCH' : 'POST', id ? `${table}/${id}` : table, fields, done),
    remove: (table, id) => send('DELETE', `${table}/${id}`, undefined, 'Deleted'),
  };
}

export const PersonLink = ({ id }) => <Link to={`/people/${id}`}>{byId(useStore().db.people, id)?.name}</Link>;

export function RecordSelect({ table, ...props }) {
  const options = useStore().db[table].map(({ id, name }) => ({ value: id, label: name }));
  return <Select showSearch={{ optionFilterProp: 'label' }} options={options} {...props} />;
}

export const Heading = ({ title, children = null }) => (
  <Flex justify="space-between" align="center" wrap gap={8} style={{ marginBottom: 16 }}>
    <Typography.Title level={3} style={{ margin: 0 }}>
      {title}
    </Typography.Title>
    <Space wrap>{children}</Space>
  </Flex>
);

export function FormDialog({ title, initial, onSave, onClose, drawer = false, children }) {
  const [form] = Form.useForm();
  const finish = async (values) => (await onSave(values)) && onClose();
  const body = (
    <Form form={form} layout="vertical" initialValues={initial} onFinish={finish}>
      {children}
    </Form>
  );
  if (!drawer)
    return (
      <Modal open title={title} onOk={form.submit} onCancel={onClose}>
        {body}
      </Modal>
    );
  const buttons = (
    <Space>
      <Button onClick={onClose}>Cancel</Button>
      <Button type="primary" onClick={form.submit}>
        Save
      </Button>
    </Space>
  );
  return (
    <Drawer open size={480} title={title} extra={buttons} onClose={onClose}>
      {body}
    </Drawer>
  );
}
