// Stands in for the MCP SDK's default validator, which compiles code as an extension may not.
export { CfWorkerJsonSchemaValidator as AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/cfworker';
