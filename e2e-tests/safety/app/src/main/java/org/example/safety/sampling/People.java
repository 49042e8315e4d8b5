package org.example.safety.sampling;

import java.io.IOException;
import javax.servlet.ServletException;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/people")
class People {
  @GetMapping({"/{name}", "/me", "/{name}/health", "/{name}/photo.png", "/{name}/cards"})
  String person() {
    return "someone";
  }

  @GetMapping("/my-cards")
  void myCards(HttpServletRequest request, HttpServletResponse response)
      throws IOException, ServletException {
    request.getRequestDispatcher("/people/me/cards").forward(request, response);
  }
}
