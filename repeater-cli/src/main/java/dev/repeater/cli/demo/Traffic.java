package dev.repeater.cli.demo;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.repeater.cli.api.Exchange;
import dev.repeater.cli.terminal.Failure;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.URI;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** A morning's customers. It counts their requests, and those that each regression would change. */
final class Traffic {
  private record Item(String sku, int quantity) {}

  private record Basket(List<Item> items, @Nullable String coupon) {}

  private record Checkout(long customerId, Basket basket) {}

  private record Registration(String name, String email, String phone, String address) {}

  private record Card(String cardNumber) {}

  private static final int CUSTOMERS = 12;
  private static final List<String> CATEGORIES = List.of("coffee", "tea", "equipment");
  private static final List<String> SKUS =
      List.of("BEAN-ETH", "BEAN-COL", "BEAN-ESP", "TEA-SEN", "TEA-ASM", "FILTER", "DRIPPER");
  private static final List<Card> TEST_CARDS =
      List.of(new Card("4111111111111111"), new Card("5555555555554444"));
  private static final BigDecimal FREE_SHIPPING_FROM = new BigDecimal("50.00");

  private final Gson gson = new Gson();
  private final Random random = new Random(7);
  private final Map<Regression, Long> affected = new EnumMap<>(Regression.class);
  private final String shop;
  private long requests;

  Traffic(String shop) {
    this.shop = shop;
  }

  long requests() {
    return requests;
  }

  long affectedBy(Regression regression) {
    return affected.getOrDefault(regression, 0L);
  }

  void send() throws IOException {
    get("/products", 200);
    for (int number = 1; number <= CUSTOMERS; number++) {
      visit(number);
      if (number == CUSTOMERS / 2) {
        makeMistakes();
      }
    }
  }

  private void visit(int number) throws IOException {
    get("/products?category=" + pick(CATEGORIES), 200);
    get("/products/" + pick(SKUS), 200);
    long customer = id(post("/customers", registration(number), 201));

    Basket basket = number % 4 == 0 ? only("BEAN-ETH", 4) : basket();
    JsonObject price = json(post("/quotes", basket, 200)).getAsJsonObject("price");
    if (price.get("net").getAsBigDecimal().compareTo(FREE_SHIPPING_FROM) == 0) {
      affect(Regression.FREE_SHIPPING);
    }
    long order = id(post("/orders", new Checkout(customer, basket), 201));
    post("/orders/" + order + "/payment", pick(TEST_CARDS), 200);
    if (price.get("total").getAsBigDecimal().intValue()
        != price.get("net").getAsBigDecimal().intValue()) {
      affect(Regression.POINTS_ON_TAX);
    }
    get("/orders/" + order, 200);

    if (number % 3 == 0) {
      long regretted = id(post("/orders", new Checkout(customer, basket()), 201));
      post("/orders/" + regretted + "/cancellation", Map.of(), 200);
      post("/orders/" + regretted + "/payment", pick(TEST_CARDS), 409);
      affect(Regression.CANCELLED_ORDERS);
    }
    get("/customers/" + customer, 200);
    get("/customers/" + customer + "/statement", 200);
  }

  private void makeMistakes() throws IOException {
    get("/products/DECAF", 404);
    get("/orders/99999", 404);
    post("/customers", registration(1), 409);
    post("/customers", new Registration("No address", "nobody", "", ""), 400);
    post("/quotes", new Basket(basket().items(), "SPRING20"), 400);
    post("/orders", new Checkout(1, only("LEVER", 2)), 409);
  }

  private static Registration registration(int number) {
    return new Registration(
        "Customer " + number,
        "customer" + number + "@example.com",
        "+1 202 555 0" + (100 + number),
        number + " Example Street");
  }

  private Basket basket() {
    List<Item> items =
        random
            .ints(1 + random.nextInt(3), 0, SKUS.size())
            .distinct()
            .mapToObj(index -> new Item(SKUS.get(index), 1 + random.nextInt(3)))
            .toList();
    return new Basket(items, random.nextInt(3) == 0 ? "WELCOME10" : null);
  }

  private static Basket only(String sku, int quantity) {
    return new Basket(List.of(new Item(sku, quantity)), null);
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private void affect(Regression regression) {
    affected.merge(regression, 1L, Long::sum);
  }

  private void get(String path, int status) throws IOException {
    request("GET", path, null, status);
  }

  private Exchange post(String path, Object body, int status) throws IOException {
    return request("POST", path, gson.toJson(body), status);
  }

  private Exchange request(String method, String path, @Nullable String body, int status)
      throws IOException {
    Exchange answer = Exchange.send(method, URI.create(shop + path), Map.of(), body);
    requests++;
    if (answer.status() != status) {
      throw new Failure(
          "The shop answered %s %s with %s and not %s; see the logs above"
              .formatted(method, path, answer.status(), status));
    }
    return answer;
  }

  private static JsonObject json(Exchange answer) {
    return JsonParser.parseString(answer.body()).getAsJsonObject();
  }

  private static long id(Exchange answer) {
    return json(answer).get("id").getAsLong();
  }
}
