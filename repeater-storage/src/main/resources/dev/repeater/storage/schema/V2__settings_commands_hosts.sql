-- Runs unchanged on H2 in MySQL mode and on MySQL. Times are epoch milliseconds.

CREATE TABLE app_settings (
  app        VARCHAR(64) NOT NULL PRIMARY KEY,
  revision   BIGINT      NOT NULL,
  content    MEDIUMTEXT  NOT NULL,
  updated_at BIGINT      NOT NULL
);

-- An agent's row is written anew with each heartbeat, and now holds more.
DELETE FROM agents;
ALTER TABLE agents ADD COLUMN pid BIGINT NOT NULL DEFAULT 0;
ALTER TABLE agents ADD COLUMN java_version VARCHAR(255) NOT NULL DEFAULT '';

CREATE TABLE agent_commands (
  id        BIGINT       NOT NULL AUTO_INCREMENT PRIMARY KEY,
  app       VARCHAR(64)  NOT NULL,
  instance  VARCHAR(255) NOT NULL,
  command   VARCHAR(16)  NOT NULL,
  issued_at BIGINT       NOT NULL
);

CREATE TABLE refusals (
  app        VARCHAR(64)  NOT NULL PRIMARY KEY,
  origin     VARCHAR(255) NOT NULL,
  reason     MEDIUMTEXT   NOT NULL,
  refused_at BIGINT       NOT NULL
);

ALTER TABLE runs ADD COLUMN warning MEDIUMTEXT;

ALTER TABLE tokens ADD COLUMN kind VARCHAR(16) NOT NULL DEFAULT 'AGENT';
ALTER TABLE tokens ADD COLUMN expires_at BIGINT;
UPDATE tokens SET kind = 'ADMIN' WHERE app IS NULL;

CREATE TABLE hosts (
  name      VARCHAR(255) NOT NULL PRIMARY KEY,
  owner     VARCHAR(128) NOT NULL,
  inventory MEDIUMTEXT   NOT NULL,
  last_seen BIGINT       NOT NULL
);

CREATE TABLE mounts (
  id             VARCHAR(32)  NOT NULL PRIMARY KEY,
  host           VARCHAR(255) NOT NULL,
  pid            BIGINT       NOT NULL,
  jvm_started_at BIGINT       NOT NULL,
  app            VARCHAR(64)  NOT NULL,
  action         VARCHAR(16)  NOT NULL,
  state          VARCHAR(16)  NOT NULL,
  error          MEDIUMTEXT,
  token_id       VARCHAR(32),
  requested_at   BIGINT       NOT NULL
);
CREATE INDEX mounts_by_host ON mounts (host, state);
