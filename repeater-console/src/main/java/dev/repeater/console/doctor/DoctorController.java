package dev.repeater.console.doctor;

import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
final class DoctorController {
  private final Doctor doctor;

  DoctorController(Doctor doctor) {
    this.doctor = doctor;
  }

  @GetMapping("/api/apps/{app}/doctor")
  Diagnosis examine(@PathVariable String app) {
    return doctor.examine(app);
  }
}
