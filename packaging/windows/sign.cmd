@rem A WINDOWS_SIGNER for scripts/package, which the release workflow sets up.
@"%SIGNTOOL%" sign /fd sha256 /sha1 %CERTIFICATE_THUMBPRINT% %TIMESTAMP_OPTIONS% %1
