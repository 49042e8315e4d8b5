-- Enough distinct rows that a batch of recordings seldom repeats itself and flatters compression.
create table customer (id bigint primary key, name varchar(60), level varchar(10), city varchar(30));
create table coupon (code varchar(20) primary key, percent int);
create table product (
  id bigint primary key, category int, sku varchar(20), title varchar(80),
  price decimal(10, 2), stock int, updated timestamp);
create index product_category on product (category);

select rand(1);
insert into customer
  select x, 'Customer ' || cast(rand() * 1000000 as int), casewhen(mod(x, 3) = 0, 'gold', 'basic'),
    'City ' || mod(x, 90)
  from system_range(0, 1999);
insert into coupon select 'SAVE-' || x, mod(x, 30) from system_range(0, 99);
insert into product
  select x, x / 20, 'SKU-' || cast(100000 + rand() * 899999 as int),
    array_get(array['Steel', 'Oak', 'Linen', 'Ceramic', 'Copper', 'Bamboo', 'Wool'], 1 + mod(x, 7)) || ' '
      || array_get(array['kettle', 'table lamp', 'shelf', 'serving bowl', 'blanket'], 1 + mod(x, 5))
      || ', home collection, model ' || cast(rand() * 9999 as int),
    rand() * 500, rand() * 300,
    dateadd(second, cast(rand() * 30000000 as int), timestamp '2026-01-01 00:00:00')
  from system_range(0, 3999);
