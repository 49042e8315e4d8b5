create table owner (id bigint auto_increment primary key, name varchar(40) not null unique);
create table pet (
  id bigint auto_increment primary key, name varchar(40), price decimal(8, 2),
  owner_id bigint references owner (id));
create table sample (
  id int primary key, tiny tinyint, small smallint, big bigint, price decimal(30, 2), ratio real,
  exact double precision, flag boolean, word varchar(20), born date, alarm time,
  seen timestamp(9), zoned timestamp(9) with time zone, token uuid, raw varbinary(8),
  tags integer array);
create table document (id int auto_increment primary key, content blob, body clob);
create table entry (id int auto_increment primary key, note varchar(40));
create alias twice for 'org.example.sql.Procedures.twice';
create alias owners for 'org.example.sql.Procedures.owners';

insert into owner (name) values ('Ada'), ('Bo');
insert into pet (name, price, owner_id) values ('Rex', 12.50, 1), ('Tom', 3.00, 1), ('Kit', null, 2);
insert into sample values (
  1, 1, 2, 9007199254740993, 1234567890123456789012.50, 0.1, 0.25, true, '价格', '1500-03-01',
  '07:30:00', '2024-02-29 23:59:58.123456789', '2024-02-29 10:00:00.5+08:00',
  '0f0e0d0c-0b0a-4908-8706-050403020100', x'00ff', array[1, null, 3]);
insert into sample (id) values (2);
insert into document (content, body) values (stringtoutf8(repeat('ab', 40000)), repeat('é😀', 20000));
create sequence ticket_seq increment by 50;
create table ticket (id bigint primary key, seat varchar(9));
create table receipt_keys (id bigint auto_increment primary key);
