# The brokers that the tests can use, on loopback ports, with test-only credentials.
# docs/contributing.md has the connection strings. This file has not been run against a Docker engine.
name: waybill

services:
  rabbitmq:
    image: rabbitmq:4.2
    ports: ["127.0.0.1:5672:5672"]
    healthcheck:
      test: ["CMD", "gosu", "rabbitmq", "rabbitmq-diagnostics", "-q", "check_port_connectivity"]
      interval: 5s
      retries: 30

  postgres:
    image: postgres:18
    command: ["postgres", "-c", "max_connections=400"]
    environment:
      POSTGRES_PASSWORD: waybill
    ports: ["127.0.0.1:5432:5432"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "postgres"]
      interval: 2s
      retries: 30

  # Starting sqlserver or azure-service-bus accepts Microsoft's license terms for that image.
  sqlserver:
    image: mcr.microsoft.com/mssql/server:2022-latest
    platform: linux/amd64
    environment:
      ACCEPT_EULA: "Y"
      MSSQL_PID: Developer
      MSSQL_SA_PASSWORD: &sa-password Waybill-test-1
    ports: ["127.0.0.1:1433:1433"]
    healthcheck:
      test: ["CMD-SHELL", '/opt/mssql-tools18/bin/sqlcmd -C -U sa -P "$$MSSQL_SA_PASSWORD" -Q "select 1"']
      interval: 5s
      retries: 30

  azure-service-bus:
    image: mcr.microsoft.com/azure-messaging/servicebus-emulator:latest
    environment:
      ACCEPT_EULA: "Y"
      SQL_SERVER: sqlserver
      MSSQL_SA_PASSWORD: *sa-password
    # RabbitMQ uses the default AMQP port, 5672.
    ports: ["127.0.0.1:5673:5672", "127.0.0.1:5300:5300"]
    depends_on:
      sqlserver:
        condition: service_healthy

  azure-storage-queues:
    image: mcr.microsoft.com/azure-storage/azurite:3.38.0
    command: >-
      azurite --blobHost 0.0.0.0 --queueHost 0.0.0.0 --tableHost 0.0.0.0
      --inMemoryPersistence --skipApiVersionCheck --disableTelemetry
    environment:
      AZURITE_ACCOUNTS: waybill:bm90IGEgc2VjcmV0
    ports: ["127.0.0.1:10000-10002:10000-10002"]

  # The same SQS, SNS and S3 emulator that test/brokers/sqs.ts starts.
  sqs:
    image: node:26-alpine
    command: ["npx", "--yes", "fauxqs@2.8.0"]
    init: true
    ports: ["127.0.0.1:4566:4566"]
