//! The TCP connections that another process holds. Where they cannot be read, there are none.

use std::net::SocketAddr;

/// Each has its local port, and the address of its peer.
pub(crate) fn established(pid: u32) -> Vec<(u16, SocketAddr)> {
    local_ports_and_peers(pid).unwrap_or_default()
}

#[cfg(target_os = "linux")]
fn local_ports_and_peers(pid: u32) -> Option<Vec<(u16, SocketAddr)>> {
    use procfs::{
        net::TcpState,
        process::{FDTarget, Process},
    };

    let process = Process::new(pid.cast_signed()).ok()?;
    let files: Vec<_> = process.fd().ok()?.flatten().map(|file| file.target).collect();
    // These tables list the sockets of every process.
    let sockets = [process.tcp(), process.tcp6()].into_iter().flatten().flatten();
    let held = sockets.filter(|socket| {
        socket.state == TcpState::Established
            && files.iter().any(|file| matches!(file, FDTarget::Socket(inode) if *inode == socket.inode))
    });
    Some(held.map(|socket| (socket.local_address.port(), socket.remote_address)).collect())
}

#[cfg(windows)]
fn local_ports_and_peers(pid: u32) -> Option<Vec<(u16, SocketAddr)>> {
    use netstat2::{AddressFamilyFlags, ProtocolFlags, ProtocolSocketInfo, TcpState};

    let sockets = netstat2::get_sockets_info(AddressFamilyFlags::all(), ProtocolFlags::TCP).ok()?;
    let held = sockets.into_iter().filter(|socket| socket.associated_pids.contains(&pid));
    let established = held.filter_map(|socket| match socket.protocol_socket_info {
        ProtocolSocketInfo::Tcp(tcp) if tcp.state == TcpState::Established => {
            Some((tcp.local_port, SocketAddr::new(tcp.remote_addr, tcp.remote_port)))
        }
        _ => None,
    });
    Some(established.collect())
}

#[cfg(target_os = "macos")]
fn local_ports_and_peers(pid: u32) -> Option<Vec<(u16, SocketAddr)>> {
    let arguments = ["-nP", "-a", "-p", &pid.to_string(), "-iTCP", "-sTCP:ESTABLISHED", "-Fn"];
    let listing = std::process::Command::new("/usr/sbin/lsof").args(arguments).output().ok()?;
    Some(String::from_utf8_lossy(&listing.stdout).lines().filter_map(parse_lsof_line).collect())
}

/// A connection's line is `nLOCAL->REMOTE`.
#[cfg(any(target_os = "macos", test))]
fn parse_lsof_line(line: &str) -> Option<(u16, SocketAddr)> {
    let (local, remote) = line.strip_prefix('n')?.split_once("->")?;
    Some((local.rsplit_once(':')?.1.parse().ok()?, remote.parse().ok()?))
}

#[cfg(test)]
mod tests {
    use std::net::{TcpListener, TcpStream};

    use super::*;

    #[test]
    fn a_connection_is_listed_while_it_is_open() {
        let server = TcpListener::bind("127.0.0.1:0").unwrap();
        let client = TcpStream::connect(server.local_addr().unwrap()).unwrap();
        let connection = (client.local_addr().unwrap().port(), server.local_addr().unwrap());
        assert!(established(std::process::id()).contains(&connection));
        drop(client);
        assert!(!established(std::process::id()).contains(&connection));
    }

    #[test]
    fn only_the_lines_of_lsof_that_name_a_connection_are_read() {
        let lines = ["p412", "f9", "n192.0.2.7:61000->192.0.2.9:50011", "n[::1]:61001->[::1]:50014", "n*:40123"];
        let expected = [(61000, "192.0.2.9:50011".parse().unwrap()), (61001, "[::1]:50014".parse().unwrap())];
        assert_eq!(Vec::from_iter(lines.into_iter().filter_map(parse_lsof_line)), expected);
    }
}
