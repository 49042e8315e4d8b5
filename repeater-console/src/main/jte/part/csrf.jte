@param org.springframework.security.web.csrf.CsrfToken csrf
<input type="hidden" name="${csrf.getParameterName()}" value="${csrf.getToken()}">
