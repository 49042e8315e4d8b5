package com.example.shop.pricing;

import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a customer has picked. */
public record Basket(
    @NotEmpty @Size(max = 50) List<@NotNull @Valid Item> items, @Nullable String coupon) {
  public record Item(@NotBlank String sku, @Min(1) @Max(99) int quantity) {}
}
