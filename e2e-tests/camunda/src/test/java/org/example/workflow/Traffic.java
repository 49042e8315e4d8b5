package org.example.workflow;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;

/** A working day at the engine's REST API. */
final class Traffic {
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final String base;
  private int sent;

  Traffic(String base) {
    this.base = base;
  }

  /** Returns the number of requests. */
  int send() throws Exception {
    deploy("invoice.bpmn", 0);
    deploy("shipment.bpmn", 0);
    deploy("discount.dmn", 0);
    for (int round = 0; round < 16; round++) {
      if (round % 3 == 2) {
        // Later versions fill the cache too, and are not among an endpoint's first recordings.
        deploy(round % 2 == 0 ? "invoice.bpmn" : "shipment.bpmn", round);
      }
      invoice(round);
      shipment(round);
      administration(round);
    }
    return sent;
  }

  private void invoice(int round) throws Exception {
    String amount = "'amount':{'value':%d,'type':'Integer'}".formatted(100 + 70 * round);
    String instance =
        json(
                200,
                "POST",
                "/process-definition/key/invoice/start",
                "{'businessKey':'inv-%d','variables':{%s,'note':{'value':'发票 %d'}}}"
                    .formatted(round, amount, round))
            .path("id")
            .asText();
    json(
        200,
        "POST",
        "/decision-definition/key/discount/evaluate",
        "{'variables':{" + amount + "}}");
    String task = "/task/" + firstId("/task?processInstanceId=" + instance);
    json(204, "POST", task + "/claim", "{'userId':'clerk'}");
    json(200, "POST", task + "/comment/create", "{'message':'looks fine'}");
    json(
        204,
        "PUT",
        "/process-instance/" + instance + "/variables/scan",
        "{'value':'AAEC/w==','type':'Bytes'}");
    get(200, "/process-instance/" + instance + "/variables");
    get(200, "/process-instance/" + instance + "/activity-instances");
    if (round % 5 == 4) {
      json(204, "DELETE", "/process-instance/" + instance, "");
      get(404, task);
      return;
    }
    json(
        204,
        "POST",
        task + "/complete",
        "{'variables':{'ok':{'value':%b}}}".formatted(round % 4 != 0));
    String fetch =
        "{'workerId':'w','maxTasks':5,'topics':[{'topicName':'payments','lockDuration':60000}]}";
    for (JsonNode work : json(200, "POST", "/external-task/fetchAndLock", fetch)) {
      json(
          204,
          "POST",
          "/external-task/" + work.path("id").asText() + "/complete",
          "{'workerId':'w'}");
    }
    get(200, "/history/activity-instance?processInstanceId=" + instance);
  }

  private void shipment(int round) throws Exception {
    String key = "'businessKey':'ship-" + round + "'";
    json(200, "POST", "/process-definition/key/shipment/start", "{" + key + "}");
    json(204, "POST", "/message", "{'messageName':'arrived'," + key + "}");
    json(
        204,
        "POST",
        "/task/" + firstId("/task?processInstanceBusinessKey=ship-" + round) + "/complete",
        "{}");
    json(400, "POST", "/message", "{'messageName':'lost'}");
  }

  private void administration(int round) throws Exception {
    switch (round % 4) {
      case 0 ->
          json(
              204,
              "POST",
              "/user/create",
              "{'profile':{'id':'user%d','email':'u@example.org'},'credentials':{'password':'pass-word'}}"
                  .formatted(round));
      case 1 -> get(200, "/process-definition/key/invoice/xml");
      case 2 -> get(200, "/process-definition/statistics?failedJobs=true");
      default ->
          get(200, "/history/process-instance?sortBy=startTime&sortOrder=desc&maxResults=10");
    }
  }

  private void deploy(String file, int version) throws Exception {
    try (InputStream in = Traffic.class.getResourceAsStream("/flows/" + file)) {
      String body =
          """
          --cut\r
          Content-Disposition: form-data; name="deployment-name"\r
          \r
          %s\r
          --cut\r
          Content-Disposition: form-data; name="data"; filename="%s"\r
          Content-Type: application/octet-stream\r
          \r
          %s<!-- %d -->\r
          --cut--\r
          """
              .formatted(file, file, new String(in.readAllBytes(), UTF_8), version);
      send(200, "POST", "/deployment/create", "multipart/form-data; boundary=cut", body);
    }
  }

  private String firstId(String path) throws Exception {
    return get(200, path).path(0).path("id").asText();
  }

  private JsonNode get(int status, String path) throws Exception {
    return json(status, "GET", path, "");
  }

  private JsonNode json(int status, String method, String path, String body) throws Exception {
    return send(status, method, path, "application/json", body.replace('\'', '"'));
  }

  private JsonNode send(int status, String method, String path, String type, String body)
      throws Exception {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(base + path))
            .header("Content-Type", type)
            .method(method, BodyPublishers.ofString(body))
            .build();
    HttpResponse<String> response = http.send(request, HttpResponse.BodyHandlers.ofString());
    sent++;
    assertThat(response.statusCode())
        .as("%s %s: %s", method, path, response.body())
        .isEqualTo(status);
    return new ObjectMapper().readTree(response.body());
  }
}
