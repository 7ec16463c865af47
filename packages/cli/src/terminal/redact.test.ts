import { expect, test } from "vitest";
import { redactHeaders, redactSecrets } from "./redact.ts";

test.for([
  ["amqp://app:hun@ter2@db/x", "amqp://app:***@db/x"],
  ["Server=db;Password=my pass;Encrypt=true", "Server=db;Password=***;Encrypt=true"],
  ["PGPASSWORD=abc psql", "PGPASSWORD=*** psql"],
  ["https://a/b?sv=1&sig=abc&se=2", "https://a/b?sv=1&sig=***&se=2"],
  ['{"dbPassword":"a\\"b","n":1}', '{"dbPassword":"***","n":1}'],
  ['{"at":"http://host:80/x","by":"a@b"}', '{"at":"http://host:80/x","by":"a@b"}'],
  ["amqp://app:hun/ter2@db/x", "amqp://app:***@db/x"],
  ["amqp://app:1234@db/x", "amqp://app:***@db/x"],
  ["amqp://app:2024#Winter@db/x", "amqp://app:***@db/x"],
  ["postgres://app:7/Kq9xZ@db/x", "postgres://app:***@db/x"],
  ['Password="ab\ncd";Db=y', "Password=***;Db=y"],
  ["Server=db;Pwd=a&b;Encrypt=true", "Server=db;Pwd=***;Encrypt=true"],
  ['Password="a""b";Pwd={a}}b};Db=y', "Password=***;Pwd=***;Db=y"],
  ['{"password":123456,"n":1}', '{"password":"***","n":1}'],
  ['{"password":["a"]}', '{"password":"***"}'],
  ['{"password":"truncat', '{"password":"***"'],
  ["{ password: 'hunter2', pwd: 1234 }", "{ password: '***', pwd: *** }"],
  ["PASSWORD('hun''ter2') USERID(A)", "PASSWORD('***') USERID(A)"],
])("redactSecrets converts %s to %s", ([text, expected]) => {
  expect(redactSecrets(text)).toBe(expected);
});

test.for([
  "GET http://api:8080/users/ann@x.com failed",
  "http://[::1]:8080/users/ann@x.com",
  "Invalid password: 3 attempts left",
  "at check (/app/passwd:12:3)",
  '{"prompt":"Password: ","next":"a"}',
  '{"password":null,"n":1}',
])("redactSecrets does not modify %s", (text) => {
  expect(redactSecrets(text)).toBe(text);
});

test.for([
  ['Server=x;Password="hunter2";Db=y', "Server=x;Password=***;Db=y"],
  ["Server=x;Password=hunter2", "Server=x;Password=***"],
  [JSON.stringify({ password: 'hun"ter2\\', n: 1 }), '{"password":"***","n":1}'],
  ['{"password":123456}', '{"password":"***"}'],
])("redactSecrets redacts %s in nested JSON strings, and the result is valid JSON", ([text, expected]) => {
  const nestInJson = (inner: string, depth: number): string =>
    depth === 0 ? inner : JSON.stringify({ inner: nestInJson(inner, depth - 1), next: "unchanged" });
  for (const depth of [0, 1, 2, 3]) expect(redactSecrets(nestInJson(text, depth))).toBe(nestInJson(expected, depth));
});

test("redactHeaders redacts the entire value of a secret header, and only the password in other headers", () => {
  const headers = { Authorization: "Bearer x", "db-password": "x", url: "amqp://u:x@h", tenant: "north" };
  expect(Object.values(redactHeaders(headers))).toEqual(["***", "***", "amqp://u:***@h", "north"]);
});
