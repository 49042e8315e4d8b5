INSERT INTO products (sku, name, category, price, tax_rate, stock) VALUES
  ('BEAN-ETH', 'Yirgacheffe, 250 g',        'coffee',    12.50, 0.07, 5000),
  ('BEAN-COL', 'Huila, 250 g',              'coffee',    10.90, 0.07, 5000),
  ('BEAN-ESP', 'Caffè crema blend, 1 kg',   'coffee',    25.00, 0.07, 5000),
  ('TEA-SEN',  'Sencha 煎茶, 100 g',        'tea',        8.75, 0.07, 5000),
  ('TEA-ASM',  'Assam second flush, 100 g', 'tea',        6.40, 0.07, 5000),
  ('FILTER',   'Paper filters, 100',        'equipment',  4.99, 0.19, 5000),
  ('DRIPPER',  'Ceramic dripper',           'equipment', 21.95, 0.19, 5000),
  ('GRINDER',  'Hand grinder',              'equipment', 64.00, 0.19, 5000),
  ('LEVER',    'Lever espresso machine',    'equipment', 749.00, 0.19, 1);

INSERT INTO coupons (code, rate, valid_until) VALUES
  ('WELCOME10', 0.10, DATE '2099-12-31'),
  ('REGULAR15', 0.15, DATE '2099-12-31'),
  ('SPRING20',  0.20, DATE '2020-05-31');
