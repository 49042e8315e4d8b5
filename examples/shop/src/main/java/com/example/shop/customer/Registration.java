package com.example.shop.customer;

import jakarta.validation.constraints.Email;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;

public record Registration(
    @NotBlank @Size(max = 100) String name,
    @NotBlank @Size(max = 200) @Email String email,
    @NotBlank @Size(max = 30) String phone,
    @NotBlank @Size(max = 200) String address) {}
