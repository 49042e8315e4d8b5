-- Runs unchanged on H2 in MySQL mode and on MySQL. Times are epoch milliseconds.

CREATE TABLE apps (
  name       VARCHAR(64) NOT NULL PRIMARY KEY,
  created_at BIGINT      NOT NULL
);

CREATE TABLE tokens (
  id          VARCHAR(32)  NOT NULL PRIMARY KEY,
  secret_hash VARCHAR(64)  NOT NULL UNIQUE,
  name        VARCHAR(100) NOT NULL,
  app         VARCHAR(64),
  mode        VARCHAR(16),
  created_at  BIGINT       NOT NULL
);

CREATE TABLE agents (
  app           VARCHAR(64)  NOT NULL,
  instance      VARCHAR(255) NOT NULL,
  link          VARCHAR(64)  NOT NULL,
  environment   VARCHAR(255) NOT NULL,
  build         VARCHAR(255) NOT NULL,
  mode          VARCHAR(16)  NOT NULL,
  host          VARCHAR(255) NOT NULL,
  agent_version VARCHAR(255) NOT NULL,
  ready         BOOLEAN      NOT NULL,
  activity      MEDIUMTEXT   NOT NULL,
  last_seen     BIGINT       NOT NULL,
  PRIMARY KEY (app, instance)
);

CREATE TABLE runs (
  id          VARCHAR(32)  NOT NULL PRIMARY KEY,
  app         VARCHAR(64)  NOT NULL,
  build       VARCHAR(255) NOT NULL,
  state       VARCHAR(16)  NOT NULL,
  selection   MEDIUMTEXT   NOT NULL,
  planned     BIGINT       NOT NULL,
  started_at  BIGINT       NOT NULL,
  ended_at    BIGINT,
  error       MEDIUMTEXT,
  owner       VARCHAR(64)  NOT NULL,
  lease_until BIGINT       NOT NULL
);

CREATE INDEX runs_by_app ON runs (app, id);
CREATE INDEX runs_by_lease ON runs (state, lease_until);
