/** Customers and what they have spent. */
@NullMarked
package com.example.shop.customer;

import org.jspecify.annotations.NullMarked;
