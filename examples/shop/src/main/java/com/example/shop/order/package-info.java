/** Orders, which customers collect at the counter with a pickup code. */
@NullMarked
package com.example.shop.order;

import org.jspecify.annotations.NullMarked;
