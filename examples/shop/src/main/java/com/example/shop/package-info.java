/** Starts the shop and holds what its features share. */
@NullMarked
package com.example.shop;

import org.jspecify.annotations.NullMarked;
