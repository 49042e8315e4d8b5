package dev.repeater.console.page;

import org.springframework.security.web.csrf.CsrfToken;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ModelAttribute;

/** Gives every page what its forms need. */
@ControllerAdvice(basePackageClasses = Frame.class)
final class Frame {
  @ModelAttribute("csrf")
  CsrfToken csrf(CsrfToken token) {
    return token;
  }
}
