package dev.repeater.console.page;

import org.springframework.http.HttpStatus;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;
import org.springframework.web.servlet.view.RedirectView;

/** What a form's action came to, shown once on the page that follows. */
public record Notice(boolean good, String text) {
  static Notice of(ResponseStatusException refusal) {
    return new Notice(false, String.valueOf(refusal.getReason()));
  }

  RedirectView thenShow(String path, RedirectAttributes next) {
    next.addFlashAttribute("notice", this);
    RedirectView redirect = new RedirectView(path);
    redirect.setStatusCode(HttpStatus.SEE_OTHER);

    return redirect;
  }
}
