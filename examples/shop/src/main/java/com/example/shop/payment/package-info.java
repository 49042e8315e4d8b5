/** Paying for an order by card, which earns loyalty points. */
@NullMarked
package com.example.shop.payment;

import org.jspecify.annotations.NullMarked;
